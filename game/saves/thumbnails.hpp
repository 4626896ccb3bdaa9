#pragma once

#include <filesystem>

#include "draw/draw_list.hpp"

namespace katari {

/// How the shell draws, writes and reads the small picture beside each save.
struct Thumbnails {
    /// The part `area` of `list`, at `size`.
    Bitmap (*render)(DrawList list, Textures& textures, PixelRect area, PixelSize size) = nullptr;
    /// As PNG. It is called on the saving thread, and throws `Error`.
    void (*write)(const std::filesystem::path& file, const Bitmap& bitmap) = nullptr;
    /// Throws `Error`.
    Bitmap (*read)(const std::filesystem::path& file) = nullptr;
};

}  // namespace katari
