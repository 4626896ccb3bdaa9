#include "live/watch.hpp"

#include <cstdio>

#include "live/author_overlay.hpp"
#include "live/error_screen.hpp"
#include "live/reloader.hpp"
#include "story/director.hpp"

namespace katari {
namespace {

class Watch {
public:
    Watch(const std::filesystem::path& story, const PlayerOptions& options)
        : options_(options), reloader_(story, [this](const std::string&, std::vector<Diagnostic> errors) {
              translation_errors_ = std::move(errors);
          }) {}

    /// Shows the story's errors until there are none. Gives them if the author leaves first.
    std::vector<Diagnostic> start() {
        for (;;) {
            OpenedStory story = reloader_.take().value().story;
            try {
                if (story.bundle) player_.emplace(story.bundle, options_);
                if (player_) {
                    overlay_.emplace(*player_);
                    return {};
                }
            } catch (const StoryError& error) {
                story.errors = errors_among({error.diagnostic}, *story.bundle->story.files);
            }
            show_error_screen(story.errors, with_assignments(options_.settings).renderer,
                              [this] { return reloader_.has_reload(); });
            if (!reloader_.has_reload()) return story.errors;
        }
    }

    void play() {
        Player& player = player_.value();
        for (bool playing = true; playing;) {
            try {
                if (auto reload = reloader_.take()) apply(*reload, player);
                if (auto errors = std::exchange(translation_errors_, std::nullopt)) report(std::move(*errors));
                playing = player.step(&overlay_.value());
            } catch (const StoryError& error) {
                report(errors_among({error.diagnostic}, *player.game().story().files));
            }
        }
    }

private:
    void apply(const Reloader::Reload& reload, Player& player) {
        if (!reload.story.bundle) return report(reload.story.errors);
        if (reload.assets_changed) player.forget_files();
        Bookmark bookmark = player.game().bookmark();
        // A line that was cut, and is now pasted back, is still where the author was.
        if (lost_ && lost_->resumed_at == bookmark.save) bookmark = lost_->bookmark;
        try {
            player.replace(reload.story.bundle, bookmark);
        } catch (const StoryError& error) {
            return report(errors_among({error.diagnostic}, *reload.story.bundle->story.files));
        } catch (const Error& error) {
            return report(
                {{.code = "unreadable-file", .file = reload.story.bundle->story.main_file, .message = error.what()}});
        }
        lost_.reset();
        if (player.game().lost_its_place()) lost_ = {std::move(bookmark), player.game().bookmark().save};
        report({});
    }

    void report(std::vector<Diagnostic> errors) {
        std::fputs(format_for_terminal(errors).c_str(), stderr);
        if (!errors.empty()) player_.value().trace(event::Notice{headline(errors.front())});
        overlay_.value().show_faults(std::move(errors));
    }

    /// A place that an edit has removed.
    struct LostPlace {
        Bookmark bookmark;
        std::string resumed_at;  ///< The save of where play went on instead.
    };

    const PlayerOptions& options_;
    std::optional<std::vector<Diagnostic>> translation_errors_;
    std::optional<Player> player_;
    std::optional<AuthorOverlay> overlay_;
    std::optional<LostPlace> lost_;
    Reloader reloader_;
};

}  // namespace

std::vector<Diagnostic> play_and_watch(const std::filesystem::path& story, const PlayerOptions& options) {
    Watch watch(story, options);
    std::vector<Diagnostic> errors = watch.start();
    if (errors.empty()) watch.play();
    return errors;
}

}  // namespace katari
