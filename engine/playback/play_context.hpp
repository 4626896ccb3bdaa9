#pragma once

#include "playback/preferences.hpp"
#include "playback/soundscape.hpp"
#include "reveal/animated_text.hpp"
#include "story/read_marks.hpp"
#include "story/translation.hpp"

namespace katari {

/// What stays the same throughout a play-through. All that it refers to must outlive the play-through.
struct PlayContext {
    const Story& story;
    const Theme& theme;
    Typesetter& typesetter;
    ReadMarks& marks;
    SoundFiles sounds;
    Preferences preferences;
    std::uint64_t seed = 0;
    Translation translation;

    Presentation presentation() const {
        return {theme,
                typesetter,
                translation.language(story),
                preferences.text_speed,
                preferences.motion,
                seed,
                translation.phrases(story)};
    }
};

}  // namespace katari
