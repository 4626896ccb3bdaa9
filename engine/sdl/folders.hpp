#pragma once

#include <filesystem>
#include <string>

/// Where the system keeps a user's data and this program. Each function throws `Error`.
namespace katari::sdl {

/// `katari/name` in the user's data folder, which it creates.
std::filesystem::path user_folder(const std::string& name);

/// The folder that holds the running program.
std::filesystem::path program_folder();

}  // namespace katari::sdl
