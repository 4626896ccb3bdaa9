#pragma once

#include "phrases/phrases.hpp"
#include "reveal/apply_theme.hpp"
#include "reveal/timeline.hpp"
#include "text/typesetter.hpp"

/// The reveal: how a line of text appears, character by character, with its effects.
///
/// `animate` does once all that depends on neither time nor the window. It adds the theme's spans (apply_theme.hpp),
/// lays the line out, works out each cluster's style (styles.hpp), and schedules every arrival, sound and stop
/// (timeline.hpp). A `Playhead` then moves along that timeline. To draw, a `TextPainter` rasterises one page for the
/// window's scale. In each frame it asks a `PoseEvaluator` where each cluster is and how it is lit, and adds quads.
///
/// Layout never changes while a line plays, and a frame is a pure function of the line and a `RevealTime`.
namespace katari {

/// What decides how text is shown, besides the text itself.
struct Presentation {
    const Theme& theme;
    Typesetter& typesetter;
    std::string language;
    double speed = 1;  ///< 0 shows everything at once.
    Motion motion = Motion::full;
    std::uint64_t seed = 0;
    Phrases say;  ///< The menus' words, in `language`.

    /// The theme's text at `size`, with no bounds yet.
    TextBox text_box(float size) const;
};

/// A line that is ready to play: laid out, styled and timed. It holds nothing that depends on the window.
struct AnimatedText {
    RichText text;
    TextLayout layout;
    LineStyles styles;
    Timeline timeline;
    /// The characters that a scrambled one shows in place of itself. Empty if no effect scrambles.
    TextLayout decoys;
    Motion motion = Motion::full;
    std::uint64_t seed = 0;
};

constexpr const char* decoy_characters(bool wide) {
    return wide ? "アカサタナハマヤラワンヲネヌムキ" : "0123456789#$?/<>=+ZXKF";
}

/// Prepares a line to be played in `box`. The tags of `base` apply to the whole of `text`.
AnimatedText animate(RichText text, const std::vector<Tag>& base, const TextBox& box, const Presentation& presentation);

}  // namespace katari
