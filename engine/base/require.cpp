#include "base/require.hpp"

#include <stdexcept>

#include <fmt/format.h>

namespace katari {

void fail_requirement(const char* condition, const char* file, int line) {
    throw std::logic_error(fmt::format("a bug in Katari: `{}` does not hold at {}:{}", condition, file, line));
}

}  // namespace katari
