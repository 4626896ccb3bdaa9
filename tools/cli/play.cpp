#include "cli/play.hpp"

#include <spdlog/spdlog.h>

#include "game/error_screen.hpp"
#include "game/story_assets.hpp"
#include "script/loader.hpp"
#include "sdl/folders.hpp"
#include "story/director.hpp"

namespace katari {
namespace {

/// Gives the faults that stopped it, if any did.
std::vector<Diagnostic> play_to_the_end(const LoadedStory& loaded, const PlayerOptions& options) {
    Typesetter typesetter;
    std::vector<Diagnostic> faults = loaded.diagnostics;
    for (Diagnostic& fault : add_story_fonts(loaded.story, typesetter.fonts())) faults.push_back(std::move(fault));
    if (has_errors(faults)) return faults;
    try {
        Player player(loaded.story, loaded.theme, typesetter, options);
        while (player.step()) {
        }
        return {};
    } catch (const StoryError& error) {
        return {error.diagnostic};
    }
}

}  // namespace

Status play(const PlayOptions& options) {
    LoadedStory loaded = load_story(options.story ? *options.story : sdl::program_folder() / KATARI_CONTENT / "demo");
    loaded.story.language = options.player.opening.language.value_or(loaded.story.language);
    const std::vector<Diagnostic> errors =
        report_errors(play_to_the_end(loaded, options.player), loaded.story.folder, Format::text);
    if (errors.empty()) return Status::success;
    try {
        show_error_screen(errors, with_assignments(options.player.settings).renderer);
    } catch (const Error& error) {
        spdlog::debug("no error screen: {}", error.what());
    }
    return Status::faulty;
}

}  // namespace katari
