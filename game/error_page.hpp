#pragma once

#include <span>

#include "base/diagnostic.hpp"
#include "draw/draw_list.hpp"

namespace katari {

/// A list of faults as pictures, drawn by SDL2_ttf with the system's fonts and nothing of the story's.
class ErrorPage {
public:
    /// It shows as many as fit, from `first` on. Throws `Error` if there are no fonts.
    ErrorPage(std::span<const Diagnostic> faults, std::size_t first, PixelSize size, TextureStore& store);

    const DrawList& list() const { return list_; }

private:
    class Pen;

    std::vector<Picture> pictures_;
    DrawList list_;
};

}  // namespace katari
