#pragma once

#include <filesystem>

#include "film/scripted_play.hpp"
#include "job/meter.hpp"

namespace katari {

struct Recording {
    std::filesystem::path output;  ///< A .mp4, .gif or .png, or a folder for PNGs.
    std::optional<int> frame_rate;
    std::optional<float> scale;
};

/// Writes a whole play-through, and gives how long it lasts. Throws `Error`, and then has written nothing.
Seconds record_story(const ScriptedPlayOptions& options, const Recording& recording, Meter& meter);

}  // namespace katari
