#pragma once

#include "sdl/loudspeaker.hpp"
#include "stage/sound_board.hpp"

namespace katari {

/// Plays the sounds of events. With no device it plays nothing, and the story is none the wiser.
class Audio {
public:
    Audio(const Story& story, const Theme& theme, double volume);

    void play(const Event& event);

private:
    SoundBoard board_;
    float volume_;
    std::optional<sdl::Loudspeaker> loudspeaker_;
};

}  // namespace katari
