#include "cli/record.hpp"

#include <spdlog/spdlog.h>

#include "live/bundles.hpp"
#include "settings/languages.hpp"
#include "settings/legible_theme.hpp"
#include "story/director.hpp"

namespace katari {

Status record(const RecordOptions& options) {
    if (options.lines == 0U) throw UsageError("--lines must be at least 1, or there would be nothing to record");
    Settings settings = with_assignments(options.settings);
    settings.preferences.timers = true;  // A route may let one run out.
    LoadedStory loaded = load_story(options.story);
    const std::shared_ptr<const Files> files = loaded.story.files;
    const std::string language = language_asked_for(loaded.story, options.start, settings);
    auto [bundle, errors] = open_bundle(std::move(loaded), require_language(language));
    try {
        if (bundle) {
            bundle->theme = make_legible(std::move(bundle->theme), settings.legibility);
            std::optional<ProgressBar> progress(std::in_place);
            const Seconds length =
                record_story({*bundle, bundle->translate(*bundle, language), options.start, options.decisions,
                              settings.preferences, settings.volumes, options.lines},
                             options.recording, *progress);
            progress.reset();  // Clears the bar before the message.
            spdlog::info("recorded {:.1f} seconds", length.count());
        }
    } catch (const StoryError& error) {
        errors.push_back(error.diagnostic);
    }
    return report_errors(std::move(errors), *files) ? Status::faulty : Status::success;
}

}  // namespace katari
