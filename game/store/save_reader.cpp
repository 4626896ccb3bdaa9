#include <algorithm>

#include <fmt/core.h>

#include "base/limits.hpp"
#include "store/anchor_json.hpp"
#include "store/save.hpp"
#include "store/scenery_json.hpp"
#include "story/director.hpp"
#include "story/matcher.hpp"

namespace katari {
namespace {

/// An edited or translated line may have other commands between its events. No event is given twice, or lost.
void keep_events_given(std::size_t events, const RichText& line, std::size_t& commands_given) {
    commands_given = std::min(commands_given, line.commands.size());
    while (line.events_among(commands_given) > events) --commands_given;
    while (line.events_among(commands_given) < events && commands_given < line.commands.size()) ++commands_given;
}

/// Applies a save's changes one moment after another, and has the director show each moment again.
class SaveReader {
public:
    SaveReader(const Story& story, const StoredJson& save, const Memory& memory, const Translation& translation)
        : story_(story), save_(save), matcher_(story) {
        refuse_unknown_keys(save, {"story", "seed", "moments", "scenes"});
        if (const std::string id = save.at("story"); id != story.id) {
            throw Error(fmt::format("this save is from the story {}, not {}", code_span(id), code_span(story.id)));
        }
        for (const auto& [name, samples] : save.at("scenes").items())
            scenes_[name] = matcher_.find_scene(name, samples.get<std::vector<std::uint64_t>>());
        state_.memory = fresh_memory(story.scope, 0);
        state_.memory.variables = memory.variables;
        state_.translation = translation;
        state_.seed = save.at("seed");
        state_.scenery.faces.resize(story.speakers.size());
    }

    LoadedSave read() {
        const StoredJson& moments = save_.at("moments");
        if (!moments.is_array() || moments.empty() || moments.size() > History::depth)
            throw Error("the save holds no moment to resume, or too many");
        for (const StoredJson& moment : moments) {
            apply(moment);
            &moment == &moments.back() ? show_present(moment) : show_past(moment);
        }
        return std::move(loaded_);
    }

private:
    std::optional<Place> find(const Anchor& anchor) {
        const auto site = anchor.kind == Landmark::Kind::option ? std::nullopt : matcher_.find(anchor);
        return site ? std::optional(Place{site->scene, landmark_at(story_, *site).step}) : std::nullopt;
    }

    void apply(const StoredJson& moment) {
        refuse_unknown_keys(moment, {"at", "random", "page_is_open", "rollback_stops", "progress", "calls", "line",
                                     "variables", "picked", "visits", "shown", "spent", "scenery", "ending"});
        ++state_.memory.random;
        for (const auto& [key, stored] : moment.items()) {
            if (key == "random") state_.memory.random = stored;
            if (key == "page_is_open") state_.page_is_open = stored;
            if (key == "rollback_stops") state_.rollback_stops = stored;
            if (key == "scenery") restore_scenery(story_, stored, state_.scenery);
            if (key == "variables") apply_variables(stored);
            if (key == "visits") apply_visits(stored);
            if (key == "calls") apply_calls(stored);
            if (key == "picked" || key == "shown" || key == "spent") {
                for (const StoredJson& each : stored) apply_option(key, each);
            }
        }
    }

    void apply_variables(const StoredJson& variables) {
        for (const auto& [name, stored] : variables.items()) {
            Value value = restore_value(stored);
            const std::size_t index = story_.scope.variables.find(name).value_or(story_.first_lasting);
            if (index < story_.first_lasting && type_of(value) == type_of(story_.scope.initial[index])) {
                state_.memory.variables[index] = std::move(value);
            }
        }
    }

    void apply_visits(const StoredJson& visits) {
        for (const auto& [name, count] : visits.items()) {
            if (const auto scene = scenes_[name]) state_.memory.visits[*scene] = count;
        }
    }

    void apply_option(std::string_view key, const StoredJson& stored) {
        if (key == "shown") {
            state_.times_shown[stored.at(0)] = stored.at(1);
        } else if (key == "picked") {
            if (const auto option = story_.scope.options.find(stored.get<std::string>()))
                state_.memory.picked[*option] = true;
        } else if (const auto site = matcher_.find(restore_anchor(stored))) {
            const std::uint64_t identity = landmark_at(story_, *site).id;
            state_.spent_options.insert(std::ranges::lower_bound(state_.spent_options, identity), identity);
        }
    }

    void apply_calls(const StoredJson& calls) {
        if (calls.size() > limits::call_depth) throw Error("the save's calls nest too deep");
        state_.calls.clear();
        lost_a_caller_ = false;
        for (const StoredJson& stored : calls) {
            const Anchor anchor = restore_anchor(stored);
            if (anchor.kind != Landmark::Kind::call) throw Error("the save returns to something that is no call");
            auto place = find(anchor);
            lost_a_caller_ |= !place;
            // A return goes on from the step after, which for the start of a scene wraps round to 0.
            if (!place && (place = matcher_.nearest_safe_place(anchor))) --place->step;
            if (place) state_.calls.push_back(*place);
        }
    }

    /// The state as the director shows it at `place`.
    StoryState shown_at(Place place) const {
        StoryState shown = state_;
        shown.place = place;
        Director(story_, shown).resume();
        return shown;
    }

    /// A line that was jumped over has no moment of its own, but still stays up during a choice.
    void recall_line(const StoredJson& moment) {
        const auto place = moment.contains("line") ? find(restore_anchor(moment["line"])) : std::nullopt;
        if (place && std::holds_alternative<step::Say>(story_.at(*place).action)) state_.line = shown_at(*place).line;
    }

    /// A past moment that no longer fits the story is left out of the history.
    void show_past(const StoredJson& moment) {
        const auto place = find(restore_anchor(moment.at("at")));
        if (!place || lost_a_caller_) return;
        try {
            recall_line(moment);
            StoryState shown = shown_at(*place);
            if (shown.place != *place) return;
            state_.line = shown.line;
            loaded_.history.record(std::move(shown));
        } catch (const StoryError&) {
            return;
        }
    }

    void show_end(const StoredJson& ending) {
        state_.moment = Moment::end;
        state_.place = {story_.start, {}};
        if (!ending.is_null()) state_.ending = ending.get<std::string>();
        loaded_.history.record(state_);
    }

    void show_present(const StoredJson& moment) {
        if (moment.contains("ending")) return show_end(moment["ending"]);
        const Anchor anchor = restore_anchor(moment.at("at"));
        auto place = find(anchor);
        loaded_.place_is_gone = !place || lost_a_caller_;
        const bool is_same_place = place.has_value();
        if (!place) place = matcher_.nearest_safe_place(anchor);
        if (!place && !state_.calls.empty()) {
            place = Place{state_.calls.back().scene, state_.calls.back().step.next()};
            state_.calls.pop_back();
        }
        recall_line(moment);
        StoryState shown = shown_at(place.value_or(Place{story_.start, {}}));
        const StoredJson& progress = moment.at("progress");
        if (is_same_place && shown.place == place) {
            shown.stop = progress.at(0);
            shown.commands_given = progress.at(1);
            if (progress.size() > 2 && shown.moment == Moment::line && shown.line)
                keep_events_given(progress[2], shown.line->text, shown.commands_given);
        }
        loaded_.history.record(std::move(shown));
    }

    const Story& story_;
    const StoredJson& save_;
    Matcher matcher_;
    std::map<std::string, std::optional<Index<Scene>>> scenes_;  ///< By their names in the save.
    StoryState state_;
    bool lost_a_caller_ = false;
    LoadedSave loaded_;
};

}  // namespace

SaveSummary summarise_save(std::string_view body) {
    SaveSummary summary;
    read_json(body.substr(0, body.find('\n')), "the save", [&](const StoredJson& stored) {
        refuse_unknown_keys(stored, {"time", "line"});
        summary = {static_cast<std::int64_t>(restore_number(stored.at("time"), 0, 1e11)), stored.at("line")};
    });
    return summary;
}

LoadedSave read_save(const Story& story, std::string_view body, const Memory& memory, const Translation& translation) {
    summarise_save(body);
    LoadedSave loaded;
    read_json(body.substr(std::min(body.find('\n'), body.size())), "the save",
              [&](const StoredJson& save) { loaded = SaveReader(story, save, memory, translation).read(); });
    return loaded;
}

}  // namespace katari
