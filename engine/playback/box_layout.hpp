#pragma once

#include "reveal/animated_text.hpp"
#include "story/state.hpp"

namespace katari {

/// Where a line's panel and text are on the stage. A bubble's are at the origin, until it is given
/// someone to point at.
struct BoxLayout {
    Layout kind = Layout::box;
    bool vertical = false;
    Rect panel;
    Rect text;
    Rect portrait;  ///< Empty if the speaker's face is not in the box.

    /// Vertical text has a tall box at the right in place of the usual box or a bubble.
    static BoxLayout of(const Theme& theme, Layout kind = Layout::box, bool vertical = false,
                        bool with_portrait = false);

    /// What a line is set in.
    TextBox text_box(const Presentation& presentation) const;
};

struct BoxedText {
    BoxLayout box;
    AnimatedText text;
};

/// The widest that a name can be on its plate.
float name_room(const BoxLayout& layout, const Theme& theme);
/// Where options go. `text_bottom` is how far down the line reaches, if one is up.
Rect room_for_options(const BoxLayout& layout, const Theme& theme, std::optional<float> text_bottom);

bool is_vertical(const RichText& text, const Theme& theme);

/// Makes a line ready for its box, page or bubble.
BoxedText animate_in_box(const RichText& text, const Presentation& presentation, Layout kind = Layout::box,
                         bool with_portrait = false);

}  // namespace katari
