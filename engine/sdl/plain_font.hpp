#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "base/bitmap.hpp"

namespace katari::sdl {

/// One font drawn by SDL2_ttf, with no fallback or wrapping. It is for what must be shown even when a
/// story's fonts or theme are broken.
class PlainFont {
public:
    /// Throws `Error`.
    PlainFont(const std::filesystem::path& file, int index, int pixels);
    PlainFont(const PlainFont&) = delete;
    PlainFont& operator=(const PlainFont&) = delete;
    ~PlainFont();

    /// In white. It is empty for text with no width.
    Bitmap render(const std::string& text) const;
    int width(const std::string& text) const;
    /// From the top of a rendered bitmap to its baseline.
    int ascent() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace katari::sdl
