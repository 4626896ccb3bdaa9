#include "film/ffmpeg.hpp"

#include <bit>

#include <fmt/format.h>

#include "job/interruption.hpp"

namespace katari {

Subprocess start_ffmpeg(PixelSize size, int frame_rate, const std::vector<std::string>& arguments,
                        const std::filesystem::path& output) {
    // Without -xerror, it ends with success even if the disk is full.
    std::vector<std::string> words{"ffmpeg", "-v", "error", "-xerror", "-y", "-f", "rawvideo"};
    words.insert(words.end(), {"-pixel_format", std::endian::native == std::endian::little ? "bgr0" : "0rgb"});
    words.insert(words.end(), {"-video_size", fmt::format("{}x{}", size.width, size.height)});
    words.insert(words.end(), {"-framerate", std::to_string(frame_rate), "-i", "pipe:0"});
    words.insert(words.end(), arguments.begin(), arguments.end());
    words.push_back(ffmpeg_file(output));
    return {std::move(words),
            "this needs FFmpeg, and there is no `ffmpeg` on the PATH; install it, or write PNG stills"};
}

void feed_frame(const Subprocess& ffmpeg, const Bitmap& frame) {
    DeferredInterruption::check();
    ffmpeg.write(std::as_bytes(std::span(frame.pixels)));
}

std::string ffmpeg_file(const std::filesystem::path& path) {
    return "file:" + path.string();
}

std::vector<std::string> mp4_arguments(const std::filesystem::path& sound) {
    // FFmpeg converts by BT.601 and says nothing, and players take untagged HD video for BT.709.
    return {"-i", ffmpeg_file(sound), "-vf",
            // The frames carry the tags, since FFmpeg 7 passes over those that are given as options.
            "scale=out_color_matrix=bt709,setparams=colorspace=bt709:color_primaries=bt709:color_trc=bt709:range=tv",
            "-pix_fmt", "yuv420p", "-preset", "superfast", "-crf", "19", "-movflags", "+faststart"};
}

}  // namespace katari
