#include "sdl/gpu.hpp"

#include <algorithm>
#include <array>
#include <filesystem>

#include <SDL_opengl.h>

namespace katari::sdl {

bool may_have_gpu() {
#ifdef __linux__
    // Mesa, NVIDIA, Windows' Linux subsystem and Arm's own driver.
    constexpr std::array devices{"/dev/dri", "/dev/nvidiactl", "/dev/dxg", "/dev/mali0"};
    std::error_code ignored;
    return std::ranges::any_of(devices, [&](const char* device) { return std::filesystem::exists(device, ignored); });
#else
    return true;
#endif
}

bool is_emulated(SDL_Renderer* renderer) {
    SDL_RendererInfo info;
    if (SDL_GetRendererInfo(renderer, &info) < 0 || !std::string_view(info.name).starts_with("opengl")) return false;
    const auto get_string = reinterpret_cast<decltype(&glGetString)>(SDL_GL_GetProcAddress("glGetString"));
    const auto* name = reinterpret_cast<const char*>(get_string != nullptr ? get_string(GL_RENDERER) : nullptr);
    constexpr std::array emulators{"llvmpipe",    "softpipe",    "SwiftShader", "Software Rasterizer",
                                   "GDI Generic", "Basic Render"};
    return name != nullptr &&
           std::ranges::any_of(emulators, [name](const char* each) { return SDL_strstr(name, each) != nullptr; });
}

}  // namespace katari::sdl
