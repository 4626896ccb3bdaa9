#pragma once

#include "phrases/phrases.hpp"
#include "reveal/dress.hpp"
#include "reveal/timeline.hpp"
#include "text/typesetter.hpp"

namespace katari {

/// What decides how text is shown, besides the text itself.
struct Presentation {
    const Theme& theme;
    Typesetter& typesetter;
    std::string language;
    double speed = 1;  ///< 0 shows everything at once.
    Motion motion = Motion::full;
    std::uint64_t seed = 0;
    Phrases say;

    /// The theme's text at `size`, with no bounds yet.
    TextBox text_box(float size) const;
};

/// A line that is ready to play: laid out, styled and timed. It holds nothing that depends on the window.
struct AnimatedText {
    RichText text;
    TextLayout layout;
    Looks looks;
    Timeline timeline;
    /// What a scrambled character may show in its own place. Empty if no effect scrambles.
    TextLayout decoys;
    Motion motion = Motion::full;
    std::uint64_t seed = 0;
};

constexpr const char* decoy_characters(bool wide) {
    return wide ? "アカサタナハマヤラワンヲネヌムキ" : "0123456789#$?/<>=+ZXKF";
}

/// `base` styles the whole of `text`.
AnimatedText animate(RichText text, const std::vector<Tag>& base, const TextBox& box, const Presentation& presentation);

}  // namespace katari
