#pragma once

#include <functional>
#include <random>
#include <string>
#include <vector>

#include "base/diagnostic.hpp"
#include "base/time.hpp"

/// Small things that tests of any module use.
namespace katari {

using Strings = std::vector<std::string>;

/// Up to `most` pieces of `pieces`, joined.
std::string random_text(std::mt19937& random, const Strings& pieces, std::size_t most);
std::string repeated(std::string_view text, std::size_t times);

inline constexpr Seconds usual_patience{60};

/// Polls until `condition` holds. Throws, naming `what`, if it never does.
void wait_until(const std::function<bool()>& condition, const std::string& what, Seconds patience = usual_patience);

}  // namespace katari
