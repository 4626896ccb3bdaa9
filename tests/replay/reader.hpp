#pragma once

#include <fmt/ranges.h>

#include "save/save.hpp"
#include "story/director.hpp"
#include "story/matching/renames.hpp"
#include "support/stories.hpp"
#include "support/testing.hpp"

namespace katari {

/// A story being read with no stage, which can be saved and carried into a patched story.
class Reader {
public:
    explicit Reader(std::string_view yaml) : story(load_clean("id: g\n" + std::string(yaml)).story) {
        direct([&](Director& director) { director.begin(story.start, fresh_memory(story.scope, 7)); });
    }

    Reader(LoadedStory loaded, std::string_view sealed) : story(std::move(loaded.story)) {
        load(unseal(save_kind, sealed, ""), fresh_memory(story.scope, 0));
    }

    /// Reads on until `text` is up, or with none to the end. It uses `picks`, counted from 1, and then the first
    /// option.
    Reader& read_to(std::string_view text, std::vector<std::size_t> picks = {}) {
        for (std::size_t made = 0; (showing() != text || made < picks.size()) && history.now().moment != Moment::end;) {
            direct([&](Director& director) {
                if (history.now().moment == Moment::question) {
                    director.apply(decision::Answer{answers.at(answered_++ % answers.size())});
                } else if (!history.now().options.empty()) {
                    director.apply(decision::Pick{made < picks.size() ? picks[made++] - 1 : 0});
                } else {
                    director.apply(decision::Proceed{});
                }
            });
        }
        return *this;
    }

    /// Saves, loads into the new story, and then saves and loads once more.
    Reader& patch(std::string_view yaml) {
        const std::string body = save();
        const Story old = std::exchange(story, load_clean("id: g\n" + std::string(yaml)).story);
        const LoadedSave loaded = load({save_kind.format, body}, profile_from(old));
        if (history.now().moment != Moment::end) load({save_kind.format, save()}, profile_from(story));
        nearness = loaded.nearness;
        unfinished = loaded.unfinished;
        return *this;
    }

    std::string save() const { return SaveWriter(story).write(history, 0); }

    std::string showing() const {
        const StoryState& state = history.now();
        if (state.moment == Moment::line) return state.line.value().plain();
        if (state.moment == Moment::end) return "end " + state.ending.value_or("");
        Strings options;
        for (const OfferedOption& option : state.options) options.push_back(option.text.text);
        return fmt::format("? {}", fmt::join(options, " | "));
    }

    std::string value(std::string_view name) const {
        return to_string(history.now().memory.variables[story.scope.variables.find(name).value()]);
    }
    std::string scene() const { return story.scope.scenes[history.now().place.scene]; }

    Story story;
    History history;
    Nearness nearness = Nearness::same_place;
    std::shared_ptr<const UnfinishedRoute> unfinished;
    Strings answers{"Zoe"};  ///< Given in turn.

private:
    void direct(const std::function<void(Director&)>& move) {
        StoryState state = history.empty() ? StoryState() : history.now();
        JournalEntries entries;
        Director director(story, state, Pace::hurried, &entries);
        move(director);
        history.record(std::move(state), entries);
        history.shorten_journal(story);
    }

    /// The story's first values, with the `lasting` ones that the player has from `played`.
    Memory profile_from(const Story& played) const {
        Memory memory = fresh_memory(story.scope, 0);
        for (std::size_t variable = played.first_lasting; variable < played.scope.initial.size(); ++variable) {
            if (const auto now = find_variable(story, played.scope.variables[variable]))
                memory.variables.set(*now, history.now().memory.variables[variable]);
        }
        return memory;
    }

    LoadedSave load(const Unsealed& sealed, Memory memory) {
        LoadedSave loaded = read_save(story, sealed, {std::move(memory)});
        history = loaded.history;
        nearness = loaded.nearness;
        return loaded;
    }

    std::size_t answered_ = 0;
};

}  // namespace katari
