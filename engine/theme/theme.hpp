#pragma once

#include <string>
#include <vector>

#include "base/cue.hpp"
#include "base/geometry.hpp"
#include "base/time.hpp"
#include "sound/tone.hpp"
#include "theme/effect.hpp"

/// How a story looks and sounds, as plain values. This module reads no files and draws nothing: the loader fills in a
/// `Theme`, and whatever draws or plays reads it. Its parts follow the sections of a theme file.
///
/// content/themes/neon-noir.yaml gives every value its default, and docs/themes.md its meaning. Lengths are in stage
/// pixels.
namespace katari {

struct PanelStyle {
    Color top;
    Color bottom;
    Color edge;
    Color edge_end;  ///< The edge shades from `edge` on the left to this on the right.
    float edge_width = 0;
    float corner = 0;
    float glow = 0;
    /// If given, this image is drawn in place of the colours and edge, in nine slices: corners of `slice` pixels, and
    /// the rest stretched.
    std::string image;
    float slice = 0;
};

/// The time that one character takes: `wide` for Chinese, Japanese and Korean ones, and `narrow` for the rest.
struct Beats {
    Seconds narrow{};
    Seconds wide{};
};

struct CueSound {
    std::string file;  ///< If empty, `tone` is played.
    Tone tone;
    float volume = 0;
    float vary = 0;  ///< How far its pitch strays each time, as a fraction of the pitch.
};

struct Theme {
    struct Stage {
        Vec2 size;
        Color top;
        Color bottom;
        Color dim;  ///< Tints those who are not speaking.
        bool pixel_art = false;
    } stage;

    struct Text {
        std::string font;
        float size = 0;
        float line_height = 0;
        float spacing = 0;
        float wide_spacing = 0;
        Color color;
        std::vector<Tag> style;
        Beats beats;
        Seconds comma_rest{};  ///< The pause after a comma or the like.
        Seconds stop_rest{};   ///< The pause after the end of a sentence.
        Seconds blip_gap{};    ///< The least time between two typing sounds.
        bool follows_voice = false;
        bool font_is_fixed = false;  ///< The player has chosen it, so markup cannot change it.
    } text;

    struct Emphasis {
        Color color;
        std::vector<Tag> style;
        Beats beats;
        float jolt = 0;  ///< How far each character knocks the box as it lands.
    } emphasis;

    struct Box {
        Vec2 margin;
        Vec2 padding;
        int rows = 0;
        int columns = 0;  ///< In place of `rows`, for vertical text.
        PanelStyle panel;
        float opacity = 1;  ///< The player's setting, which applies to pages and bubbles too.
    } box;

    struct Page {
        Vec2 margin;
        PanelStyle panel;
    } page;

    struct Bubble {
        float width = 0;
        int rows = 0;
        float size = 0;
        Vec2 padding;
        float tail = 0;
        PanelStyle panel;
    } bubble;

    struct Name {
        float size = 0;
        Color color;  ///< For a speaker who has no colour.
        Color text;
        std::vector<Tag> style;
        Vec2 padding;
        PanelStyle panel;  ///< Tinted with the speaker's colour.
    } name;

    struct Prompt {
        Color color;
        float size = 0;
        float bob = 0;
        Seconds period{};
        std::string image;
        std::string more_image;
    } prompt;

    struct Buttons {
        Color color;
        Color focus_color;
        Color accent;  ///< The colour of numbers and timers.
        PanelStyle panel;
        PanelStyle focus_panel;
    };

    struct Choices {
        float size = 0;
        float width = 0;
        float gap = 0;
        Vec2 padding;
        Buttons buttons;
    } choices;

    struct Interruptions {
        Buttons buttons;
        std::vector<Tag> exit;
    } interrupt;

    struct Card {
        float size = 0;
        Color color;
        Color shade;
        std::vector<Tag> style;
    } card;

    struct Controls {
        float size = 0;
        Color color;
        Color active_color;
    } controls;

    /// How long auto mode leaves a whole page up.
    struct Reading {
        Seconds pause{};
        Beats beats;
    } reading;

    PerCue<CueSound> sounds;
    float duck = 0;  ///< The share of its volume that music keeps under a voice.

    std::vector<Effect> effects;  ///< `Tag::effect` indexes these.
    Vocabulary vocabulary;
};

}  // namespace katari
