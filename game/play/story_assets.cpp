#include "play/story_assets.hpp"

#include <algorithm>

#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include "sound/sound_file.hpp"

namespace katari {
namespace {

/// Not spdlog's default, which in another game is the host's, and writes to standard output.
spdlog::logger& logger() {
    static const auto named = spdlog::get("katari") ? spdlog::get("katari") : spdlog::stderr_logger_mt("katari");
    return *named;
}

/// Grey stripes: plainly not the art, but nothing to stop a player reading on.
Bitmap placeholder(const ImageRequest& request) {
    const int height = request.size.height;
    Bitmap stripes(request.fit == Fit::natural
                       ? PixelSize{std::clamp(height / 3, 1, 600), std::clamp(height * 2 / 3, 1, 1200)}
                       : request.size);
    for (int y = 0; y < stripes.height; ++y) {
        for (int x = 0; x < stripes.width; ++x) stripes.at(x, y) = (x + y) / 24 % 2 == 0 ? 0xFF2A2C36 : 0xFF343744;
    }
    return stripes;
}

}  // namespace

ImageLoader image_loader(const Story& story, ImageDecoder decode) {
    const auto load = [folder = story.files, decode](const ImageRequest& request) {
        try {
            std::vector<std::filesystem::path> files;
            for (const std::string& layer : request.layers) files.push_back(folder->fetch(layer));
            return decode(files, request);
        } catch (const std::exception& error) {
            logger().warn("{}; a placeholder stands in", error.what());
            return placeholder(request);
        }
    };
    return {load, [folder = story.files](const ImageRequest& request) {
                return std::ranges::count_if(request.layers,
                                             [&](const std::string& layer) { return !folder->prefetch(layer); }) == 0;
            }};
}

SoundFiles sound_files(const Story& story) {
    const auto decode = [folder = story.files](const std::string& file) {
        try {
            return decode_sound(folder->fetch(file));
        } catch (const std::exception& error) {
            logger().warn("{}; silence stands in", error.what());
            return Clip{};
        }
    };
    const auto length = [folder = story.files](const std::string& file) {
        try {
            return sound_length(folder->fetch(file));
        } catch (const Error&) {
            return Seconds{};  // Decoding it will say why.
        }
    };
    return {decode, length, [folder = story.files](const std::string& file) { return folder->prefetch(file); }};
}

}  // namespace katari
