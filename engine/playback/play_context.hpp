#pragma once

#include "playback/preferences.hpp"
#include "playback/soundscape.hpp"
#include "reveal/animated_text.hpp"
#include "story/read_marks.hpp"
#include "story/translation.hpp"

namespace katari {

/// How a story's text is shown to a player with these preferences.
inline Presentation presentation_of(const Story& story, const Theme& theme, Typesetter& typesetter,
                                    const Translation& translation, const Preferences& preferences,
                                    std::uint64_t seed) {
    return {.theme = theme,
            .typesetter = typesetter,
            .language = translation.language(story),
            .speed = preferences.text_speed,
            .motion = preferences.motion,
            .seed = seed,
            .say = translation.phrases(story)};
}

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
        return presentation_of(story, theme, typesetter, translation, preferences, seed);
    }
};

}  // namespace katari
