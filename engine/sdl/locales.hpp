#pragma once

#include <string>
#include <vector>

namespace katari::sdl {

/// The languages that the user has told their system they read, best first.
std::vector<std::string> preferred_languages();

}  // namespace katari::sdl
