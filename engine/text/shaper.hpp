#pragma once

#include <memory>
#include <span>

#include "text/runs.hpp"

namespace katari {

/// A glyph as HarfBuzz gives it, in font units.
struct ShapedGlyph {
    std::uint32_t id = 0;
    std::uint32_t byte = 0;  ///< Where its characters start, from the start of what was shaped.
    float advance = 0;
    Vec2 offset;  ///< Across and down.
};

/// Turns characters into glyphs with HarfBuzz. It remembers words, since a story keeps using the same ones.
class Shaper {
public:
    Shaper();
    Shaper(const Shaper&) = delete;
    Shaper& operator=(const Shaper&) = delete;
    ~Shaper();

    /// The glyphs for `piece` of `text`, which is part of `run`, in the order they are drawn.
    /// They last until the next call.
    std::span<const ShapedGlyph> shape(std::string_view text, ByteRange piece, const Run& run);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace katari
