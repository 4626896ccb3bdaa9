#include "check/files.hpp"

#include <set>
#include <unordered_set>

#include <fmt/format.h>

#include "base/parallel.hpp"
#include "sound/sound_file.hpp"
#include "stage/story_fonts.hpp"
#include "story/assets.hpp"

namespace katari {
namespace {

struct MeasuredImage {
    const Asset* asset;
    PixelSize size;
};

/// Nothing says where a smaller layer belongs, so its author is told where it is put.
void warn_of_unequal_layers(const Story& story, const std::map<std::string_view, MeasuredImage>& images,
                            std::vector<Diagnostic>& found) {
    for (const Speaker& speaker : story.speakers) {
        for (const Layers& layers : speaker.faces) {
            if (layers.empty() || !images.contains(layers.front())) continue;
            const PixelSize first = images.at(layers.front()).size;
            for (const std::string& layer : layers) {
                if (!images.contains(layer) || images.at(layer).size == first) continue;
                const auto [asset, size] = images.at(layer);
                found.push_back(
                    {Severity::warning, "layer-size", asset->named_in, asset->position,
                     fmt::format("{} is {} by {} pixels, but {} beneath it is {} by {}", code_span(layer), size.width,
                                 size.height, code_span(layers.front()), first.width, first.height),
                     "The smaller is drawn at the top, in the middle. To place it, export both on one canvas."});
            }
        }
    }
}

}  // namespace

std::vector<Diagnostic> inspect_assets(const Story& story, std::span<const Asset> assets, ImageCheck& check_image) {
    std::vector<std::optional<Vec2>> sizes(assets.size());
    std::vector<std::optional<Diagnostic>> found(assets.size());
    parallel_for(assets.size(), [&](std::size_t index) {
        const Asset& asset = assets[index];
        try {
            const std::filesystem::path file = story.files->fetch(asset.path);
            switch (asset.kind) {
                case Asset::Kind::image: sizes[index] = check_image(file); break;
                case Asset::Kind::sound: sound_length(file); break;
                case Asset::Kind::font: read_faces(file); break;
            }
        } catch (const Error& error) {
            found[index] = broken_asset(asset, error);
        }
    });
    std::vector<Diagnostic> broken;
    std::map<std::string_view, MeasuredImage> images;
    for (std::size_t index = 0; index < assets.size(); ++index) {
        if (std::optional<Diagnostic>& fault = found[index]) broken.push_back(std::move(*fault));
        if (const std::optional<Vec2>& size = sizes[index])
            images.emplace(assets[index].path, MeasuredImage{&assets[index], nearest_size(*size)});
    }
    warn_of_unequal_layers(story, images, broken);
    return broken;
}

std::vector<Diagnostic> find_unused_files(const Story& story, std::span<const Asset> used) {
    constexpr std::size_t most_files = 2'000'000;
    // A story that is one file may share its folder with anything.
    if (std::filesystem::path(story.main_file).stem() != "story") return {};
    std::unordered_set<std::string> paths;
    for (const Asset& asset : used) paths.insert(portable_path(asset.path));
    for (const Locale& locale : story.locales) paths.insert(locale.file);
    std::vector<Diagnostic> unused;
    std::vector<std::string> files = story.files->list(".", most_files);
    // A game may have been packed inside its story's folder.
    for (const std::string& file : std::vector(files)) {
        if (file.ends_with("/game/pack.json"))
            std::erase_if(files, [pack = file.substr(0, file.rfind("game/"))](const std::string& each) {
                return each.starts_with(pack);
            });
    }
    std::erase_if(files, [&](const std::string& file) {
        const bool is_catalogue = is_po_file(file) && file.starts_with("locales/");
        return (!is_image_file(file) && !is_sound_file(file) && !is_catalogue) || paths.contains(file);
    });
    if (files.empty()) return {};
    // A file is also used through a link to it. Looking for those is slow, and seldom needed.
    std::set<std::filesystem::path> targets;
    for (const Asset& asset : used) targets.insert(story.files->real_path(asset.path).value_or(""));
    for (std::string& file : files) {
        if (targets.contains(story.files->folder() / file)) continue;
        const char* hint = is_po_file(file) ? "A translation is named by its language's tag, as in locales/de.po."
                           : file.starts_with("voice/") ? "voice/ID.ogg is used by the line with that `id`."
                                                        : "Use it or remove it. `pack` leaves it out.";
        unused.push_back(
            {Severity::warning, "unused-file", std::move(file), {}, "nothing in the story uses this file", hint});
    }
    return unused;
}

}  // namespace katari
