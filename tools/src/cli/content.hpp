#pragma once

#include <filesystem>

namespace katari {

/// The folder of the demo, the template for new stories, and the runtimes that `pack` uses.
std::filesystem::path content_folder();

}  // namespace katari
