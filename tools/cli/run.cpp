#include "cli/run.hpp"

#include <spdlog/spdlog.h>

#include "cli/terminal.hpp"
#include "game/json.hpp"
#include "game/settings.hpp"
#include "script/loader.hpp"
#include "story/director.hpp"

namespace katari {
namespace {

class Runner {
public:
    Runner(const LoadedStory& loaded, const RunOptions& options)
        : story_(loaded.story),
          options_(options),
          terminal_(loaded.story, loaded.theme),
          state_(opening_state(story_, options.opening)) {}

    void run() {
        while (lines_ != options_.lines && (state_.moment == Moment::line ? give_line() : give_choice_or_end())) {
        }
        if (state_.moment == Moment::end && picks_used_ < options_.picks.size()) {
            spdlog::warn("the story ended with {} of the picks unused", options_.picks.size() - picks_used_);
        }
    }

private:
    bool as_json() const { return options_.format == Format::json; }

    bool give_line() {
        if (as_json()) {
            std::vector<Event> events{describe_moment(story_, state_)};
            if (state_.line) add_signals(*state_.line, events);
            for (const Event& event : events) print(to_json(event) + '\n');
        } else if (!terminal_.show_line(state_, picks_used_ == options_.picks.size() && !options_.lines)) {
            return false;
        }
        if (++lines_ != options_.lines) proceed(story_, state_);
        return true;
    }

    bool give_choice_or_end() {
        Event event = describe_moment(story_, state_);
        auto* choice = std::get_if<event::Choice>(&event);
        const auto picked = choice != nullptr ? pick() : std::nullopt;
        if (choice != nullptr) choice->picked = picked;
        if (as_json()) print(to_json(event) + '\n');
        if (!as_json() && choice == nullptr) Terminal::show_end(state_);
        if (picked) choose(story_, state_, *picked - 1);
        return picked.has_value();
    }

    std::optional<std::size_t> pick() {
        if (picks_used_ == options_.picks.size()) return terminal_.ask(state_, options_.format);
        const std::size_t picked = options_.picks[picks_used_++];
        if (picked > state_.options.size()) {
            throw UsageError(fmt::format("pick {} of --choose is {}, but the choice at {}:{} offers only {}",
                                         picks_used_, picked, story_.scenes[state_.place.scene].file,
                                         story_.at(state_.place).position.line, state_.options.size()));
        }
        if (!as_json()) terminal_.show_choice(state_, picked);
        return picked;
    }

    const Story& story_;
    const RunOptions& options_;
    Terminal terminal_;
    StoryState state_;
    std::size_t lines_ = 0;
    std::size_t picks_used_ = 0;
};

}  // namespace

Status run(const RunOptions& options) {
    const LoadedStory loaded = load_story(options.story);
    std::vector<Diagnostic> faults = loaded.diagnostics;
    try {
        if (!has_errors(faults)) Runner(loaded, options).run();
    } catch (const StoryError& error) {
        faults.push_back(error.diagnostic);
    }
    return report_errors(std::move(faults), loaded.story.folder, options.format).empty() ? Status::success
                                                                                         : Status::faulty;
}

}  // namespace katari
