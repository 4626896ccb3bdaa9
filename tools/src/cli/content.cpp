#include "cli/content.hpp"

#include "sdl/folders.hpp"

namespace katari {

std::filesystem::path content_folder() {
    return (sdl::program_folder() / KATARI_CONTENT).lexically_normal();
}

}  // namespace katari
