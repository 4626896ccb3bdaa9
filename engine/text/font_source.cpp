#include "text/font_source.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace katari {

std::string FontQuery::key() const {
    return fmt::format("{}|{}{}|{}", fmt::join(families, ","), style.bold ? "b" : "", style.italic ? "i" : "",
                       language);
}

}  // namespace katari
