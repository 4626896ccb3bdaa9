#include "check/examine.hpp"

#include <algorithm>
#include <set>

#include "base/language.hpp"
#include "check/text_fit.hpp"

namespace katari {
namespace {

/// Keeps the first of each diagnostic. They repeat because a PO file that serves two languages is read twice, and
/// because both the loader and the route checker report an empty choice, in different words. A missing font or
/// character is reported only at the first place that needs it.
void drop_repeats(std::vector<Diagnostic>& found) {
    std::set<std::tuple<std::string, std::string, std::uint32_t, std::uint32_t>> seen;
    std::erase_if(found, [&](const Diagnostic& each) {
        if (each.code == "missing-glyph" || each.code == "missing-font")
            return !seen.emplace(each.message, "", 0, 0).second;
        return !seen.emplace(each.code == "empty-choice" ? "" : each.message, each.file, each.position.line,
                             each.position.column)
                    .second;
    });
}

int report_order(const Diagnostic& diagnostic) {
    switch (diagnostic.severity) {
        case Severity::error: return 0;
        case Severity::warning: return 1;
        case Severity::note: break;
    }
    return 2;
}

}  // namespace

std::vector<Diagnostic> examine(const LoadedStory& loaded, ProgressBar& progress, const Decoders& decoders) {
    const Story& story = loaded.story;
    const bool has_loaded = !has_errors(loaded.diagnostics);
    progress.start("Reading translations");
    std::vector<LoadedTranslation> languages(1);  // The first is the story's own.
    // Against a story with parts missing, every translation would seem to be out of date.
    if (has_loaded) {
        for (const Locale& locale : story.locales) {
            LoadedTranslation read =
                load_translation(story, loaded.theme.vocabulary, locale.language, decoders.parse_po);
            if (is_same_language(locale.language, story.language)) {
                languages.front() = std::move(read);
            } else {
                languages.push_back(std::move(read));
            }
        }
    }
    std::vector<Translation> translations;
    std::vector<Asset> assets = story.assets;
    for (const LoadedTranslation& language : languages) {
        translations.push_back(language.translation);
        assets.insert(assets.end(), language.assets.begin(), language.assets.end());
    }

    progress.start("Playing every route");
    const RouteReport routes = has_loaded ? check_routes(story, translations) : RouteReport{};
    std::vector<Diagnostic> found = routes.diagnostics;
    // The route checker's word on an empty choice goes before the loader's guess, so that `drop_repeats` keeps it.
    const auto after_empty_choices = std::stable_partition(
        found.begin(), found.end(), [](const Diagnostic& each) { return each.code == "empty-choice"; });
    found.insert(after_empty_choices, loaded.diagnostics.begin(), loaded.diagnostics.end());
    progress.start("Decoding images and sounds");
    append(found, inspect_assets(story, assets, decoders.check_image));
    progress.start("Laying out every line", story.scenes.size() * languages.size());
    for (const LoadedTranslation& language : languages) {
        append(found, language.diagnostics);
        append(found, inspect_text(story, loaded.theme, language, &language == &languages.front(), routes, progress));
    }
    if (has_loaded) append(found, find_unused_files(story, assets));
    drop_repeats(found);
    std::ranges::stable_sort(found, {}, report_order);
    return found;
}

}  // namespace katari
