#pragma once

#include "stage/events.hpp"
#include "stage/label.hpp"
#include "stage/panel.hpp"

namespace katari {

/// Names the mode that is on, in a corner of the stage; and for a moment, why one has stopped.
class ModeBadge {
public:
    explicit ModeBadge(const Presentation& presentation) : presentation_(presentation) {}

    void show(const event::ModeChanged& change, Seconds now);
    /// Shows a message that fades by itself.
    void tell(std::string message, Seconds now);

    /// What it says at `now`; empty if it is not up.
    std::string_view text(Seconds now) const { return now < until_ ? std::string_view(text_) : ""; }

    void prepare(const Easel& easel);
    void draw(Frame& frame);

private:
    void put_up(std::string text, Seconds now, Seconds until);
    Vec2 padding() const;

    Presentation presentation_;
    std::string text_;
    std::optional<Label> label_;
    Panel panel_;
    Seconds since_{};
    Seconds until_ = -never;
};

}  // namespace katari
