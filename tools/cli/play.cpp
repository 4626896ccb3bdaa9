#include "cli/play.hpp"

#include <future>

#include <spdlog/spdlog.h>

#include "cli/content.hpp"
#include "live/editions.hpp"
#include "live/error_screen.hpp"
#include "live/stored_trees.hpp"
#include "live/watch.hpp"
#include "story/director.hpp"

namespace katari {
namespace {

/// Gives the errors that stopped it, if any did.
std::vector<Diagnostic> play_to_the_end(const std::filesystem::path& path, const PlayerOptions& options) {
    StoredTrees trees(path);
    auto opening =
        std::async(std::launch::async, [&] { return open_edition(trees.load(), insist_on(options.opening.language)); });
    const sdl::EarlyDisplay display;
    auto [edition, errors] = opening.get();
    if (!edition) return errors;
    try {
        for (Player player(edition, options); player.step();) trees.store();
        return {};
    } catch (const StoryError& error) {
        return errors_among({error.diagnostic}, edition->story.folder);
    }
}

}  // namespace

Status play(const PlayOptions& options) {
    const std::filesystem::path path = options.story ? *options.story : content_folder() / "demo";
    const std::vector<Diagnostic> errors =
        options.watch ? play_and_watch(path, options.player) : play_to_the_end(path, options.player);
    if (!report_errors(errors, {})) return Status::success;
    try {
        if (!options.watch) show_error_screen(errors, with_assignments(options.player.settings).renderer);
    } catch (const Error& error) {
        spdlog::debug("no error screen: {}", error.what());
    }
    return Status::faulty;
}

}  // namespace katari
