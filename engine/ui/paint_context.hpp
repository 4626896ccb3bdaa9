#pragma once

#include "base/time.hpp"
#include "draw/draw_list.hpp"
#include "draw/graphics.hpp"

/// The widgets that the stage and the menus are made of: `Label` for text, `Panel` for the plate behind it, `Badge` for
/// a notice, and `Menu` for a page of items. They are laid out in stage pixels, and know nothing of stories.
///
/// Each draws in two steps. `prepare` rasterises at the window's real size, and runs only when the widget or the window
/// changes. `draw` runs every frame, only adds quads, and tells the `Frame` when it will next look different, so that
/// the game can sleep until then.
namespace katari {

/// What `prepare` is given.
struct PaintContext {
    Graphics& graphics;
    Viewport viewport;
    bool pixel_art = false;

    /// One of the theme's images, at its own size on the stage.
    ImageRequest natural_image(const std::string& file) const {
        return {{file}, viewport.window, Fit::natural, viewport.scale, false, pixel_art};
    }
};

/// What `draw` is given.
struct Frame {
    Seconds now;
    Viewport viewport;
    DrawList& list;
    Seconds deadline = never;  ///< When something drawn so far next looks different.

    /// Asks for another frame at `time`.
    void change_at(Seconds time) { deadline = std::min(deadline, time); }

    /// The value at this frame. While it is moving, that asks for the next frame at once.
    float read(const Eased& value) {
        if (value.moving(now)) change_at(now);
        return value.at(now);
    }

    /// How far the frame is through something that began at `start`.
    float progress_since(Seconds start, Seconds length) {
        if (now < start + length) change_at(std::max(now, start));
        return progress(now - start, length);
    }

    void add(const Quad& quad) {
        if (quad.color.alpha > 0 && !quad.target.empty()) list.push_back(quad);
    }
};

/// How long hover, focus and press states take to ease in.
inline constexpr Seconds state_ease{0.16};

}  // namespace katari
