#include "stage/story_fonts.hpp"

namespace katari {
namespace {

const char* remedy_for(Asset::Kind kind) {
    switch (kind) {
        case Asset::Kind::image:
            return "Mend that, or export the picture again as a PNG of the size that it is shown at.";
        case Asset::Kind::sound: return "Save it again as WAV, Ogg, FLAC or MP3.";
        case Asset::Kind::font: break;
    }
    return "Replace it with a whole .ttf, .otf, .ttc or .woff2 file.";
}

}  // namespace

std::vector<Diagnostic> add_story_fonts(const Story& story, std::span<const Asset> assets, FontLibrary& fonts) {
    std::vector<Diagnostic> errors;
    for (const Asset& asset : assets) {
        try {
            if (asset.kind != Asset::Kind::font) continue;
            // A file that was only found in fonts/ has no other to name it.
            const bool is_named = asset.named_in != asset.path;
            fonts.add_story_font(story.files->fetch(asset.path), asset.path,
                                 is_named ? std::span(&asset.path, 1) : std::span(story.font_families));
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
