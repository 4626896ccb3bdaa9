#include "live/bundles.hpp"

#include <spdlog/spdlog.h>

#include "gettext/po_library.hpp"
#include "locale/translation_reader.hpp"
#include "script/excerpts.hpp"
#include "stage/story_fonts.hpp"
#include "story/director.hpp"

namespace katari {

std::vector<Diagnostic> errors_among(std::vector<Diagnostic> diagnostics, const Files& files) {
    std::erase_if(diagnostics, [](const Diagnostic& each) { return each.severity != Severity::error; });
    add_excerpts(files, diagnostics);
    return diagnostics;
}

OpenedStory open_bundle(LoadedStory loaded, TranslationWatcher watcher, std::shared_ptr<Typesetter> typesetter) {
    if (!typesetter) {
        typesetter = std::make_shared<Typesetter>();
        for (Diagnostic& fault : add_story_fonts(loaded.story, loaded.story.assets, typesetter->fonts()))
            loaded.diagnostics.push_back(std::move(fault));
    }
    if (has_errors(loaded.diagnostics))
        return {nullptr, errors_among(std::move(loaded.diagnostics), *loaded.story.files)};
    const auto translate = [watcher = std::move(watcher)](const StoryBundle& bundle, const std::string& language) {
        LoadedTranslation read = load_translation(bundle.story, bundle.theme.vocabulary, language, parse_po);
        for (Diagnostic& fault : add_story_fonts(bundle.story, read.assets, bundle.typesetter->fonts()))
            read.diagnostics.push_back(std::move(fault));
        watcher(language, errors_among(std::move(read.diagnostics), *bundle.story.files));
        return read.translation;
    };
    return {std::make_shared<StoryBundle>(
        StoryBundle{std::move(loaded.story), std::move(loaded.theme), std::move(typesetter), translate})};
}

Translation translate_if_valid(LoadedStory& loaded, const std::optional<std::string>& language) {
    if (has_errors(loaded.diagnostics)) return {};
    LoadedTranslation read =
        load_translation(loaded.story, loaded.theme.vocabulary, language.value_or(loaded.story.language), parse_po);
    append(loaded.diagnostics, std::move(read.diagnostics));
    return read.translation;
}

TranslationWatcher require_language(std::optional<std::string> language) {
    return [language = std::move(language)](const std::string& read, const std::vector<Diagnostic>& errors) {
        if (errors.empty()) return;
        if (read == language) throw StoryError(errors.front());
        spdlog::warn("{}; the source text stands in", headline(errors.front()));
    };
}

}  // namespace katari
