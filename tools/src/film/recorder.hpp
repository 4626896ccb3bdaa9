#pragma once

#include <filesystem>

#include "film/scripted_play.hpp"
#include "job/progress_bar.hpp"

/// Films and stills, made with no display and no real clock. `record_story` draws a `ScriptedPlay`, which is a
/// play-through that makes its own picks, and `export_line` draws a `Film` of one line. Both are functions of the time,
/// so each frame is rendered in software at exactly its moment and piped to FFmpeg, and the sound is mixed in a pass of
/// its own.
namespace katari {

struct Recording {
    std::filesystem::path output;  ///< A .mp4, .gif or .png, or a folder for PNGs.
    std::optional<int> frame_rate;
    std::optional<float> scale;
};

/// Writes a whole play-through, and gives how long it lasts. Throws `Error`, and then has written nothing.
Seconds record_story(const ScriptedPlayOptions& options, const Recording& recording, ProgressBar& progress);

}  // namespace katari
