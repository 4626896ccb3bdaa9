#include "cli/record.hpp"

#include <spdlog/spdlog.h>

#include "game/legible_theme.hpp"
#include "live/editions.hpp"
#include "story/director.hpp"

namespace katari {

Status record(const RecordOptions& options) {
    LoadedStory loaded = load_story(options.story);
    const std::filesystem::path folder = loaded.story.folder;
    const std::string language = options.opening.language.value_or(loaded.story.language);
    auto [edition, errors] = open_edition(std::move(loaded), insist_on(language));
    try {
        if (edition) {
            Settings settings = with_assignments(options.settings);
            settings.preferences.timers = true;  // A route may let one run out.
            edition->theme = make_legible(std::move(edition->theme), settings.legibility);
            std::optional<Meter> meter(std::in_place);
            const Seconds length = record_story({*edition, edition->translate(*edition, language), options.opening,
                                                 options.decisions, settings.preferences, options.lines},
                                                options.recording, *meter);
            meter.reset();
            spdlog::info("recorded {:.1f} seconds", length.count());
        }
    } catch (const StoryError& error) {
        errors.push_back(error.diagnostic);
    }
    return report_errors(std::move(errors), folder) ? Status::faulty : Status::success;
}

}  // namespace katari
