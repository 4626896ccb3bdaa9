#pragma once

#include "draw/graphics.hpp"
#include "reveal/animated_text.hpp"
#include "stage/preferences.hpp"
#include "stage/soundscape.hpp"
#include "story/read_marks.hpp"
#include "story/translation.hpp"

namespace katari {

/// What stays the same for as long as a stage is up. All that it refers to must outlive the stage.
struct Production {
    const Story& story;
    const Theme& theme;
    Typesetter& typesetter;
    Graphics& graphics;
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
