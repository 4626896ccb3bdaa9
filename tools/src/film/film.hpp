#pragma once

#include "reveal/text_painter.hpp"
#include "sdl/offscreen.hpp"
#include "sound/mixer.hpp"
#include "story/story.hpp"
#include "ui/panel.hpp"

namespace katari {

/// One line, and how to show it apart from any stage.
struct Shot {
    const Story& story;
    const Theme& theme;
    const AnimatedText& line;
    float scale = 1;
    std::optional<Color> background;  ///< In place of the theme's box.
    Volumes volumes;
};

/// A line's pictures and sound at any time, with no clock and no display.
class Film {
public:
    /// It waits for `hold` at each stop, and then plays any exit. With no hold, its times are the timeline's own.
    Film(const Shot& shot, Seconds hold);

    Seconds length() const { return length_; }
    /// Even both ways, as video needs.
    PixelSize size() const { return viewport_.window; }

    /// It lasts until the next call.
    const Bitmap& picture_at(Seconds time);
    /// At least as long as the film, and long enough for the last sound to die away.
    std::vector<StereoSample> sound() const;

private:
    RevealTime reveal_at(Seconds time) const;

    Shot shot_;
    Seconds hold_;
    std::vector<Seconds> lags_;  ///< For each stop, the time spent holding at those before it.
    Seconds length_{};

    Vec2 panel_size_;
    Vec2 text_corner_;
    Viewport viewport_;
    Graphics graphics_;
    Panel panel_;
    std::optional<TextPainter> painter_;
    std::uint32_t page_ = 0;
    DrawList list_;
    std::optional<sdl::Offscreen> screen_;
};

}  // namespace katari
