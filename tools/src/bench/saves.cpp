// Saves from the end of a long route, in the story that they were made in and after a patch.
#include <fmt/format.h>

#include "base/files.hpp"
#include "corpus.hpp"
#include "save/save.hpp"
#include "timing.hpp"

namespace katari {
namespace {

constexpr std::size_t lines_between_picks = 50;

enum class SaveWork : std::uint8_t { write, load, load_after_patch };

/// Takes the last option at every choice, and stops at the story's final one.
History play_through(const Story& story) {
    History history;
    StoryState state;
    JournalEntries entries;
    Director director(story, state, Pace::hurried, &entries);
    director.begin(story.start, fresh_memory(story.scope, 1));
    while (true) {
        history.record(state, std::exchange(entries, {}));
        if (state.moment == Moment::line) {
            director.apply(decision::Proceed{});
        } else if (state.options.back().text.plain() == "Go") {
            return history;
        } else {
            director.apply(decision::Pick{state.options.size() - 1});
        }
    }
}

/// In every tenth scene, one line is deleted and another is added.
void patch(const MadeStory& made) {
    for (std::size_t scene = 0; scene < made.scenes.size(); scene += 10) {
        const std::string name = fmt::format("scenes/scene_{}.yaml", scene);
        std::string text = made.read(name);
        const std::string removed = "- mara: " + made.scenes[scene].front() + '\n';
        text.erase(text.find(removed), removed.size());
        text.insert(text.find("- choice"), fmt::format("- A new line, number {}.\n", scene));
        made.write(name, text);
    }
}

void time_saves(benchmark::State& state, std::size_t lines, SaveWork work) {
    const MadeStory made({.lines = lines, .lines_in_a_scene = lines_between_picks, .branches = true});
    const Story first = load_story(made.path()).story;
    const History history = play_through(first);
    SaveWriter writer(first);
    const std::string body = writer.write(history, 0);
    state.counters["KB"] = static_cast<double>(body.size()) / 1000;
    if (work == SaveWork::write) {
        time_each(state, [&] { return time_of([&] { writer.write(history, 0); }); });
        return;
    }

    if (work == SaveWork::load_after_patch) patch(made);
    const Story story = load_story(made.path()).story;
    time_each(state, [&] {
        LoadedSave loaded;
        const Seconds taken = time_of([&] {
            loaded = read_save(story, {save_kind.format, body}, {fresh_memory(story.scope, 1)});
        });
        if (loaded.nearness != Nearness::same_place || loaded.was_replayed != (work == SaveWork::load_after_patch))
            throw Error("the save did not resume where it was made");
        return taken;
    });
}

bool add_saves() {
    for (const auto& [name, work] : {std::pair{"write", SaveWork::write}, std::pair{"load", SaveWork::load},
                                     std::pair{"load_after_patch", SaveWork::load_after_patch}}) {
        for (const std::size_t lines : {10'000, 100'000, 400'000}) {
            add_timed(fmt::format("save/{}/{}", name, lines), 10,
                      [lines, work = work](benchmark::State& state) { time_saves(state, lines, work); });
        }
    }
    return true;
}

[[maybe_unused]] const bool saves_added = add_saves();

}  // namespace
}  // namespace katari
