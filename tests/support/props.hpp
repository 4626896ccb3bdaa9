#pragma once

#include "support/stories.hpp"

namespace katari {

/// A folder with small, plain assets, on a stage of 320 by 180.
///
/// `mara` is a red block with the faces `calm` and `angry`, which is layered; `jon` is a green one.
/// sky.svg, sea.svg and key.svg are images; low.wav and high.wav are tones; voice/oh.wav lasts 4 seconds.
class Props : public Folder {
public:
    Props();

    /// `steps` are those of the scene `start`; `theme` is more settings, on lines indented by two spaces.
    LoadedStory load(std::string_view steps, std::string_view theme = "") const;
    void write_tone(std::string_view name, double pitch, double seconds) const;
};

}  // namespace katari
