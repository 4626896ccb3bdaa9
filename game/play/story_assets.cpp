#include "play/story_assets.hpp"

#include <algorithm>

#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include "base/fetch.hpp"
#include "sound/sound_file.hpp"
#include "story/assets.hpp"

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

const char* how_to_mend(Asset::Kind kind) {
    switch (kind) {
        case Asset::Kind::image: return "Save it again as PNG, JPEG, WebP or SVG.";
        case Asset::Kind::sound: return "Save it again as WAV, Ogg, FLAC or MP3.";
        case Asset::Kind::font: return "Replace it with a whole .ttf, .otf or .ttc file.";
    }
    return "";
}

}  // namespace

std::vector<Diagnostic> add_story_fonts(const std::filesystem::path& folder, std::span<const Asset> assets,
                                        FontLibrary& fonts) {
    std::vector<Diagnostic> errors;
    for (const Asset& asset : assets) {
        try {
            if (asset.kind == Asset::Kind::font) fonts.add_story_font(asset_file(folder, asset.path), asset.path);
        } catch (const Error& error) {
            errors.push_back(broken_asset(asset, error));
        }
    }
    return errors;
}

Diagnostic broken_asset(const Asset& asset, const Error& cause) {
    return {.code = "broken-file",
            .file = asset.named_in,
            .position = asset.position,
            .message = cause.what(),
            .hint = how_to_mend(asset.kind)};
}

ImageLoader image_loader(const Story& story, ImageDecoder decode) {
    const auto load = [folder = story.folder, decode](const ImageRequest& request) {
        try {
            std::vector<std::filesystem::path> files;
            for (const std::string& layer : request.layers) files.push_back(asset_file(folder, layer));
            return decode(files, request);
        } catch (const std::exception& error) {
            logger().warn("{}; a placeholder stands in", error.what());
            return placeholder(request);
        }
    };
    return {load, [folder = story.folder](const ImageRequest& request) {
                return std::ranges::count_if(request.layers, [&](const std::string& layer) {
                           return !fetch_soon(folder / portable_path(layer));
                       }) == 0;
            }};
}

SoundFiles sound_files(const Story& story) {
    const auto decode = [folder = story.folder](const std::string& file) {
        try {
            return decode_sound(asset_file(folder, file));
        } catch (const std::exception& error) {
            logger().warn("{}; silence stands in", error.what());
            return Clip{};
        }
    };
    const auto length = [folder = story.folder](const std::string& file) {
        try {
            return sound_length(asset_file(folder, file));
        } catch (const Error&) {
            return Seconds{};  // Decoding it will say why.
        }
    };
    return {decode, length,
            [folder = story.folder](const std::string& file) { return fetch_soon(folder / portable_path(file)); }};
}

}  // namespace katari
