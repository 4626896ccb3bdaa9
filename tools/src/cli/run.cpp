#include "cli/run.hpp"

#include <spdlog/spdlog.h>

#include "base/files.hpp"
#include "cli/terminal.hpp"
#include "job/interruption.hpp"
#include "live/bundles.hpp"
#include "live/stored_trees.hpp"
#include "play/json.hpp"
#include "save/save.hpp"
#include "script/loader.hpp"
#include "settings/settings.hpp"
#include "story/director.hpp"

namespace katari {
namespace {

/// Plays a story with the director alone, and no stage or clock. Picks and answers come from the command line while
/// they last, and then from the terminal.
class Runner {
public:
    Runner(const LoadedStory& loaded, const Translation& translation, const RunOptions& options)
        : story_(loaded.story),
          options_(options),
          decisions_(options.decisions),
          terminal_(loaded.story, loaded.theme, translation),
          state_(translation) {}

    void run() {
        const StartOptions& start = options_.start;
        Memory memory = start_memory(story_, start, fresh_memory(story_.scope, start.seed));
        if (options_.load) {
            load(*options_.load, memory);
        } else {
            direct([&](Director& director) { director.begin(start_scene(story_, start), std::move(memory)); });
        }
        while (lines_ != options_.lines && play_moment()) {
        }
        if (options_.save) save(*options_.save);
        if (state_.moment == Moment::end && decisions_.picks_left() > 0) {
            spdlog::warn("the story ended with {} of the picks unused", decisions_.picks_left());
        }
    }

private:
    bool as_json() const { return options_.format == Format::json; }
    void report(const Event& event) const {
        if (as_json()) {
            print(to_json(event) + '\n');
        } else {
            terminal_.show(event);
        }
    }

    void load(const std::filesystem::path& file, const Memory& memory) {
        LoadedSave loaded;
        const auto notice = StoredFile(file, save_kind).read([&](const Unsealed& save) {
            loaded = read_save(story_, save, {memory, state_.translation});
        });
        if (notice) spdlog::warn("{}", *notice);
        if (const auto moved = notice_of(loaded.nearness)) spdlog::warn("{}", Phrases()(*moved));
        history_ = std::move(loaded.history);
        state_ = history_.now();
    }

    void save(const std::filesystem::path& file) {
        if (history_.empty()) throw Error("there is nothing to save: the story has no line or choice");
        // The path was typed by hand, so overwrite only a save: `unseal` throws on any other file.
        const StoredFile stored(file, save_kind);
        for (const std::filesystem::path& replaced : {file, stored.backup()}) {
            if (std::filesystem::exists(replaced) && std::filesystem::file_size(replaced) > 0)
                unseal(save_kind, read_file(replaced), replaced.string());
        }
        if (state_.moment != Moment::end) history_.amend(state_);
        const DeferredInterruption deferred;
        stored.write(SaveWriter(story_).write(history_, seconds_since_1970()));
    }

    void decide(const Decision& decision) {
        direct([&](Director& director) { director.apply(decision); });
    }

    /// Has the director make one `move`, records it if there will be a save, and reports what happened on the way.
    void direct(const std::function<void(Director&)>& move) {
        JournalEntries entries;
        Director director(story_, state_, Pace::hurried, options_.save ? &entries : nullptr);
        move(director);
        if (options_.save && state_.moment != Moment::end) {
            history_.record(state_, entries);
            history_.shorten_journal(story_);
        }
        std::vector<Event> events;
        add_happenings(director, Pace::hurried, events);
        for (const Event& event : events) report(event);
    }

    /// Shows the present moment and moves past it. Like the other `play_` functions, it gives whether the story goes
    /// on.
    bool play_moment() {
        if (state_.moment == Moment::choice) return play_choice();
        const Event event = describe_moment(story_, state_).value_or(event::End{});
        if (const auto* question = std::get_if<event::Question>(&event)) return play_question(*question);
        report(event);
        return state_.moment == Moment::line && play_line();
    }

    bool play_line() {
        std::vector<Event> signals;
        if (state_.line) {
            add_signals(*state_.line, signals, state_.commands_given);
            state_.commands_given = static_cast<std::uint32_t>(state_.line->text.commands.size());
        }
        for (const Event& signal : signals) report(signal);
        const bool may_wait = decisions_.picks_left() == 0 && !options_.lines;
        if (!as_json() && !terminal_.show_line(state_, may_wait)) return false;
        if (++lines_ == options_.lines) return false;
        if (!state_.options.empty()) return play_choice();
        decide(decision::Proceed{});
        return true;
    }

    bool play_choice() {
        event::Choice choice = describe_options(story_, state_);
        std::vector<RichText> labels;
        for (const OfferedOption& option : state_.options) labels.push_back(option.text);
        if (choice.interrupts) labels.push_back({choice.options.emplace_back("(Hear them out)")});
        choice.picked = pick(labels, choice.timeout.has_value());
        if (as_json()) report(choice);
        if (!choice.picked) return false;

        decide(numbered_decision(state_, *choice.picked));
        return true;
    }

    std::optional<std::size_t> pick(std::span<const RichText> labels, bool timed) {
        const auto picked = decisions_.take_pick(story_, state_);
        if (!picked) return terminal_.ask_to_pick(labels, timed, options_.format);
        if (!as_json()) terminal_.show_options(labels, picked);
        return picked;
    }

    bool play_question(event::Question question) {
        question.answer = decisions_.take_answer(story_, state_);
        const bool scripted = question.answer.has_value();
        if (!scripted) question.answer = terminal_.ask_to_type(question);
        if (question.answer && !read_answer(story_, state_, *question.answer)) return true;  // Ask again.
        if (scripted || as_json() || !terminal_.is_interactive()) report(question);
        if (question.answer) decide(decision::Answer{*question.answer});
        return question.answer.has_value();
    }

    const Story& story_;
    const RunOptions& options_;
    Decisions decisions_;
    Terminal terminal_;
    StoryState state_;
    History history_;
    std::size_t lines_ = 0;
};

}  // namespace

Status run(const RunOptions& options) {
    LoadedStory loaded = load_with_stored_trees(options.story);
    const Translation translation = translate_if_valid(loaded, options.start.language);
    std::vector<Diagnostic> faults = loaded.diagnostics;
    try {
        if (!has_errors(faults)) Runner(loaded, translation, options).run();
    } catch (const StoryError& error) {
        faults.push_back(error.diagnostic);
    }
    return report_errors(std::move(faults), *loaded.story.files, options.format) ? Status::faulty : Status::success;
}

}  // namespace katari
