#pragma once

#include <filesystem>

#include "base/bitmap.hpp"
#include "job/subprocess.hpp"

namespace katari {

/// An FFmpeg that waits to be fed raw frames. `arguments` follow those, which are its first input.
Subprocess start_ffmpeg(PixelSize size, int frame_rate, const std::vector<std::string>& arguments,
                        const std::filesystem::path& output);
void feed_frame(const Subprocess& ffmpeg, const Bitmap& frame);

/// So that FFmpeg never takes a name for an option or a protocol.
std::string ffmpeg_file(const std::filesystem::path& path);
/// The arguments for an MP4 that plays anywhere.
std::vector<std::string> mp4_arguments(const std::filesystem::path& sound);

}  // namespace katari
