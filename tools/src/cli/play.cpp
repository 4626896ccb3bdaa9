#include "cli/play.hpp"

#include <spdlog/spdlog.h>

#include "cli/content.hpp"
#include "live/bundles.hpp"
#include "live/error_screen.hpp"
#include "live/stored_trees.hpp"
#include "live/watch.hpp"
#include "story/director.hpp"

namespace katari {
namespace {

/// Thrown out of the thread that loads the story while the window opens.
struct FaultyStory {
    std::vector<Diagnostic> errors;
};

/// Plays until the window is closed. Gives the errors that stopped it sooner, if any did.
std::vector<Diagnostic> play_to_the_end(const std::filesystem::path& path, const PlayerOptions& options) {
    StoredTrees trees(path);
    std::shared_ptr<const Files> files;
    const auto open = [&]() -> std::shared_ptr<const StoryBundle> {
        auto [bundle, errors] = open_bundle(trees.load(), require_language(options.start.language));
        if (!bundle) throw FaultyStory{std::move(errors)};
        files = bundle->story.files;
        return bundle;
    };
    try {
        Player player(open, options);
        while (player.step()) trees.store();
        return {};
    } catch (const FaultyStory& story) {
        return story.errors;
    } catch (const StoryError& error) {
        return errors_among({error.diagnostic}, *files);
    }
}

}  // namespace

Status play(const PlayOptions& options) {
    const std::filesystem::path path = options.story ? *options.story : content_folder() / "demo";
    const std::vector<Diagnostic> errors =
        options.watch ? play_and_watch(path, options.player) : play_to_the_end(path, options.player);
    if (!print_errors(errors)) return Status::success;
    try {
        if (!options.watch) show_error_screen(errors, with_assignments(options.player.settings).renderer);
    } catch (const Error& error) {
        spdlog::debug("no error screen: {}", error.what());
    }
    return Status::faulty;
}

}  // namespace katari
