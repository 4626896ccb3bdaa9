#include "cli/translate.hpp"

#include <fmt/format.h>

#include "author/voice_sheet.hpp"
#include "base/language.hpp"
#include "gettext/catalogue.hpp"
#include "job/interruption.hpp"
#include "job/progress_bar.hpp"
#include "live/bundles.hpp"
#include "locale/translation_reader.hpp"

namespace katari {

Status translate(const TranslateOptions& options) {
    LoadedStory loaded = load_story(options.story);
    const Story& story = loaded.story;
    // With part of the story unread, its translations would be taken for obsolete.
    if (report_errors(std::move(loaded.diagnostics), *story.files)) return Status::faulty;
    const auto existing = std::ranges::find_if(
        story.locales, [&](const Locale& locale) { return is_same_language(locale.language, options.language); });
    const std::string name = existing != story.locales.end() ? existing->file : "locales/" + options.language + ".po";
    const std::filesystem::path path = story.files->folder() / name;

    PoFile po;
    {
        ProgressBar progress;
        progress.start("Updating " + name);
        if (existing != story.locales.end()) po = parse_po(name, SourceText(story.files->read(name)), path);
        if (const auto owner = other_owner(po, story))
            throw Error(fmt::format("{} belongs to {}; give each story a folder of its own", name, *owner));
        if (po.faults.empty()) {
            po = update_catalogue(story, loaded.theme.vocabulary, options.language, po);
            const DeferredInterruption deferred;
            std::filesystem::create_directories(path.parent_path());
            write_po(path, po);
        }
    }
    if (report_errors(po.faults, *story.files)) return Status::faulty;
    const auto count = [&](bool (*is_one)(const PoEntry&)) { return std::ranges::count_if(po.entries, is_one); };
    print(
        fmt::format("{}: {} translated, {} to review, {} to translate, {} obsolete\n", name,
                    count([](const PoEntry& entry) { return !entry.obsolete && !entry.fuzzy && !entry.text.empty(); }),
                    count([](const PoEntry& entry) { return !entry.obsolete && entry.fuzzy && !entry.text.empty(); }),
                    count([](const PoEntry& entry) { return entry.text.empty(); }),
                    count([](const PoEntry& entry) { return entry.obsolete; })));
    return Status::success;
}

Status voices(const VoicesOptions& options) {
    LoadedStory loaded = load_story(options.story);
    const Translation translation = translate_if_valid(loaded, options.language);
    if (report_errors(std::move(loaded.diagnostics), *loaded.story.files)) return Status::faulty;
    if (options.language && !is_same_language(*options.language, loaded.story.language) &&
        locales_for(loaded.story, *options.language).empty())
        throw Error(fmt::format("the story has no translation for {}", code_span(*options.language)));
    write_result(voice_sheet(loaded.story, translation), options.output);
    return Status::success;
}

}  // namespace katari
