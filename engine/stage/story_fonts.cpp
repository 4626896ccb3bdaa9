#include "stage/story_fonts.hpp"

namespace katari {
namespace {

const char* remedy_for(Asset::Kind kind) {
    switch (kind) {
        case Asset::Kind::image: return "Save it again as PNG, JPEG, WebP or SVG.";
        case Asset::Kind::sound: return "Save it again as WAV, Ogg, FLAC or MP3.";
        case Asset::Kind::font: break;
    }
    return "Replace it with a whole .ttf, .otf or .ttc file.";
}

}  // namespace

std::vector<Diagnostic> add_story_fonts(const Files& files, std::span<const Asset> assets, FontLibrary& fonts) {
    std::vector<Diagnostic> errors;
    for (const Asset& asset : assets) {
        try {
            if (asset.kind == Asset::Kind::font) fonts.add_story_font(files.fetch(asset.path), asset.path);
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
            .hint = remedy_for(asset.kind)};
}

}  // namespace katari
