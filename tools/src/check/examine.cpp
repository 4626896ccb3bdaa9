#include "check/examine.hpp"

#include <algorithm>
#include <set>

#include "base/language.hpp"
#include "check/text_fit.hpp"

namespace katari {
namespace {

/// A file that serves two languages is read twice, and the loader guesses at what the routes then prove.
/// Whatever font or character is missing is worth one warning, at the first place that needs it.
void drop_repeats(std::vector<Diagnostic>& found) {
    std::set<std::tuple<std::string, std::string, std::uint32_t, std::uint32_t>> said;
    std::erase_if(found, [&](const Diagnostic& each) {
        if (each.code == "missing-glyph" || each.code == "missing-font")
            return !said.emplace(each.message, "", 0, 0).second;
        return !said.emplace(each.code == "empty-choice" ? "" : each.message, each.file, each.position.line,
                             each.position.column)
                    .second;
    });
}

}  // namespace

std::vector<Diagnostic> examine(const LoadedStory& loaded, ProgressBar& progress, const Decoders& decoders) {
    const Story& story = loaded.story;
    const bool is_sound = !has_errors(loaded.diagnostics);
    progress.start("Reading translations");
    // Against a story with parts missing, every translation would seem to be out of date.
    std::vector<LoadedTranslation> languages(1);
    for (const Locale& locale : is_sound ? std::span(story.locales) : std::span<const Locale>()) {
        (is_same_language(locale.language, story.language) ? languages.front() : languages.emplace_back()) =
            load_translation(story, loaded.theme.vocabulary, locale.language, decoders.parse_po);
    }
    std::vector<Translation> translations;
    std::vector<Asset> assets = story.assets;
    for (const LoadedTranslation& language : languages) {
        translations.push_back(language.translation);
        assets.insert(assets.end(), language.assets.begin(), language.assets.end());
    }

    progress.start("Playing every route");
    const RouteReport routes = is_sound ? check_routes(story, translations) : RouteReport{};
    std::vector<Diagnostic> found = routes.diagnostics;
    found.insert(std::stable_partition(found.begin(), found.end(),
                                       [](const Diagnostic& each) { return each.code == "empty-choice"; }),
                 loaded.diagnostics.begin(), loaded.diagnostics.end());
    progress.start("Decoding images and sounds");
    append(found, inspect_assets(*story.files, assets, decoders.check_image));
    progress.start("Laying out every line", story.scenes.size() * languages.size());
    for (const LoadedTranslation& language : languages) {
        append(found, language.diagnostics);
        append(found, inspect_text(story, loaded.theme, language, &language == &languages.front(), routes, progress));
    }
    if (is_sound) append(found, find_unused_files(story, assets));
    drop_repeats(found);
    std::ranges::stable_sort(found, {}, &Diagnostic::severity);
    return found;
}

}  // namespace katari
