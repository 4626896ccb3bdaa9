#pragma once

#include "playback/events.hpp"
#include "ui/label.hpp"
#include "ui/panel.hpp"

namespace katari {

/// Names the mode that is on, in a corner of the stage; and for a moment, why one has stopped.
class ModeBadge {
public:
    /// `across` is how far from the left to the right it sits, from 0 to 1.
    explicit ModeBadge(const Presentation& presentation, float across = 0)
        : presentation_(presentation), across_(across) {}

    void show(const event::ModeChanged& change, Seconds now);
    /// Shows a message that fades by itself.
    void tell(std::string message, Seconds now);

    /// What it says at `now`; empty if it is not up.
    std::string_view text(Seconds now) const { return now < until_ ? std::string_view(text_) : ""; }

    /// It rasterises whatever has changed since the last frame.
    void draw(const PaintContext& paint, Frame& frame);

private:
    void put_up(std::string text, Seconds now, Seconds until);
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
