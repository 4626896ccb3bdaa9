#include "game/story_assets.hpp"

#include <spdlog/spdlog.h>

#include "sdl/images.hpp"
#include "story/assets.hpp"

namespace katari {

std::vector<Diagnostic> add_story_fonts(const Story& story, FontLibrary& fonts) {
    std::vector<Diagnostic> errors;
    for (const Asset& asset : story.assets) {
        try {
            if (asset.kind == Asset::Kind::font) fonts.add_story_font(asset_file(story, asset.path), asset.path);
        } catch (const Error& error) {
            errors.push_back(broken_asset(asset, error));
        }
    }
    return errors;
}

Diagnostic broken_asset(const Asset& asset, const Error& cause) {
    constexpr std::array hints{"Save it again as PNG, JPEG, WebP or SVG.", "Save it again as WAV, Ogg, FLAC or MP3.",
                               "Replace it with a whole .ttf, .otf or .ttc file."};
    return {.code = "broken-file",
            .file = asset.named_in,
            .position = asset.position,
            .message = cause.what(),
            .hint = hints[static_cast<std::size_t>(asset.kind)]};
}

ImageLoader image_loader(const Story& story) {
    return [&story](const std::string& file, PixelSize size, Fit fit) {
        try {
            return sdl::load_image(asset_file(story, file), size, fit);
        } catch (const Error& error) {
            spdlog::warn("{}", error.what());
            return Bitmap();
        }
    };
}

}  // namespace katari
