#pragma once

#include "ui/label.hpp"
#include "ui/panel.hpp"

namespace katari {

/// A few words on a small plate at the top of the stage: a notice, a caption, or the mode that is on.
class Badge {
public:
    /// `across` is how far from the left to the right it sits, from 0 to 1.
    explicit Badge(const Presentation& presentation, float across = 0) : presentation_(presentation), across_(across) {}

    /// Shows `text` until it is replaced or hidden.
    void show(std::string text, Seconds now) { show_until(std::move(text), now, never); }
    /// Shows `text` for long enough to be read.
    void show_briefly(std::string text, Seconds now);
    void hide(Seconds now) { until_ = std::min(until_, now); }

    /// What it says at `now`; empty if it is not up.
    std::string_view text(Seconds now) const { return now < until_ ? std::string_view(text_) : ""; }

    /// It rasterises whatever has changed since the last frame.
    void draw(const PaintContext& paint, Frame& frame);

private:
    void show_until(std::string text, Seconds now, Seconds until);
    Vec2 padding() const;

    Presentation presentation_;
    float across_;
    std::string text_;
    std::optional<Label> label_;
    Panel panel_;
    std::optional<std::pair<std::uint64_t, float>> prepared_with_;  ///< The atlas's generation, and the scale.
    Seconds since_{};
    Seconds until_ = -never;
};

}  // namespace katari
