#pragma once

#include <array>
#include <vector>

#include "draw/textures.hpp"

/// What a frame is, apart from any window or GPU: a list of textured quads, from back to front.
///
/// The pixels live in a `TextureStore` in ordinary memory (textures.hpp). A `Picture` owns one texture, and the `Atlas`
/// packs glyphs into a few. A renderer uploads what has changed and draws the list. Quads are plain values, so `Damage`
/// can compare two frames and find the parts that need drawing again. `Viewport` converts stage pixels, in which
/// everything is laid out, to the window's real ones.
namespace katari {

enum class Blend : std::uint8_t { over, add };

/// The one thing that Katari draws. It is in the display's real pixels.
struct Quad {
    Rect target;
    Color color = white;  ///< Multiplies the texture, or fills the quad if there is none.
    TextureId texture = TextureId::none;
    PixelRect source;
    float angle = 0;  ///< Radians clockwise, about the middle of `target`.
    Blend blend = Blend::over;

    bool operator==(const Quad&) const = default;

    /// Clockwise from the top left.
    std::array<Vec2, 4> corners() const;
    /// Every pixel that it can touch.
    PixelRect bounds() const;
    /// Whether it is neither turned nor scaled, so that its source's pixels can just be copied.
    bool is_plain_copy() const;
};

/// From back to front.
using DrawList = std::vector<Quad>;

/// `picture` at its own size, on whole pixels so that it stays sharp.
Quad placed(const Picture& picture, Vec2 corner, Color color = white);

/// The part of an upright quad that lies between `left` and `right`.
Quad cropped(Quad quad, float left, float right);

/// `point` turned clockwise about the origin, by `angle` in radians.
Vec2 rotated(Vec2 point, float angle);

/// Where a stage of fixed proportions lies in a window of any size.
struct Viewport {
    PixelSize window;
    PixelRect stage;
    float scale = 1;  ///< Real pixels to a stage pixel.

    static Viewport fit(Vec2 stage_size, PixelSize window);

    Vec2 to_pixels(Vec2 point) const { return corner() + point * scale; }
    Vec2 to_stage(Vec2 pixel) const { return (pixel - corner()) * (1 / scale); }
    Rect to_pixels(const Rect& rect) const;
    PixelSize pixel_size(Vec2 size) const;

    bool operator==(const Viewport&) const = default;

private:
    Vec2 corner() const { return {static_cast<float>(stage.x), static_cast<float>(stage.y)}; }
};

}  // namespace katari
