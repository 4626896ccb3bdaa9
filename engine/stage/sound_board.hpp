#pragma once

#include <map>

#include "sound/mixer.hpp"
#include "stage/events.hpp"
#include "theme/theme.hpp"

namespace katari {

/// Decides what each event sounds like, for the loudspeaker and for files alike.
class SoundBoard {
public:
    SoundBoard(const Story& story, const Theme& theme) : story_(story), theme_(theme) {}

    /// Nothing for a silent event. Throws `Error`, the first time only, for a file that cannot be read.
    std::optional<Playback> sound_of(const Event& event);

private:
    Playback cue(const event::CueSounded& sounded);
    std::shared_ptr<const Clip> file(const std::string& path);

    const Story& story_;
    const Theme& theme_;
    PerCue<std::shared_ptr<const Clip>> tones_;
    std::map<std::string, std::shared_ptr<const Clip>> files_;
    std::size_t file_bytes_ = 0;
    std::uint64_t cues_played_ = 0;
};

}  // namespace katari
