#pragma once

#include "reveal/animated_text.hpp"
#include "story/state.hpp"

namespace katari {

/// Where the dialogue box is on the stage. Vertical text has a tall box at the right.
struct BoxLayout {
    Rect panel;
    Rect text;
    bool vertical = false;

    static BoxLayout of(const Theme& theme, bool vertical);
};

/// The theme's style for all text, then the speaker's own. `speaker` is null for narration.
std::vector<Tag> base_style(const Theme& theme, const Speaker* speaker);

/// Whether `text`, under `base`, is set in columns.
bool is_vertical(const RichText& text, const std::vector<Tag>& base);

/// Makes a line ready for the dialogue box.
AnimatedText animate_in_box(const RichText& text, const Speaker* speaker, const Presentation& presentation);

}  // namespace katari
