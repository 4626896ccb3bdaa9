#include <algorithm>

#include "store/anchor_json.hpp"
#include "store/save.hpp"
#include "store/scenery_json.hpp"

namespace katari {
namespace {

/// Enough of a scene to know it by after it is renamed.
constexpr std::size_t scene_samples = 4;

class SaveWriter {
public:
    SaveWriter(const Story& story, const History& history) : story_(story), history_(history) {}

    StoredJson write() {
        StoredJson moments = StoredJson::array();
        StoryState nothing;
        nothing.memory = fresh_memory(story_.scope, 0);
        for (std::size_t i = 0; i <= history_.present(); ++i)
            moments.push_back(changes(i == 0 ? nothing : history_[i - 1], i));
        return {{"story", story_.id},
                {"seed", present().seed},
                {"moments", std::move(moments)},
                {"scenes", std::move(scenes_)}};
    }

private:
    const StoryState& present() const { return history_.now(); }

    StoredJson anchor(Place place, Detail detail) const {
        return store_anchor(anchor_of(story_, site_of(story_, place), detail));
    }

    /// What the moment `index` has that `last` did not.
    StoredJson changes(const StoryState& last, std::size_t index) {
        const StoryState& state = history_[index];
        const bool is_present = index == history_.present();
        StoredJson moment = StoredJson::object();
        if (state.moment == Moment::end) {
            moment["ending"] = state.ending ? StoredJson(*state.ending) : StoredJson();
        } else {
            moment["at"] = anchor(state.place, is_present ? Detail::utmost : Detail::slight);
        }
        // Most moments draw one random number and no more.
        if (state.memory.random != last.memory.random + 1 || index == 0) moment["random"] = state.memory.random;
        if (state.page_is_open != last.page_is_open) moment["page_is_open"] = state.page_is_open;
        if (state.rollback_stops != last.rollback_stops) moment["rollback_stops"] = state.rollback_stops;
        if (is_present)
            moment["progress"] = {state.stop, state.commands_given,
                                  state.line ? state.line->text.events_among(state.commands_given) : 0};
        if (state.calls != last.calls || is_present)
            add_calls(state, is_present ? Detail::full : Detail::slight, moment);
        if (state.moment != Moment::line && state.line && (!last.line || last.line->place != state.line->place)) {
            moment["line"] = anchor(state.line->place, Detail::slight);
        }
        add_memory(last.memory, state.memory, index == 0, moment);
        add_options(last, state, moment);
        add_scenery(index == 0 ? nullptr : &last.scenery, state.scenery, moment);
        return moment;
    }

    void add_calls(const StoryState& state, Detail detail, StoredJson& moment) const {
        StoredJson& calls = moment["calls"] = StoredJson::array();
        for (const Place call : state.calls) calls.push_back(anchor(call, detail));
    }

    void add_memory(const Memory& last, const Memory& memory, bool first, StoredJson& moment) {
        const Scope& scope = story_.scope;
        for (std::size_t i = 0; i < story_.first_lasting; ++i) {
            if (first || memory.variables[i] != last.variables[i])
                moment["variables"][scope.variables[i]] = store_value(memory.variables[i]);
        }
        for (std::size_t i = 0; memory.picked != last.picked && i < memory.picked.size(); ++i) {
            if (memory.picked[i] != last.picked[i]) moment["picked"].push_back(scope.options[i]);
        }
        if (memory.visits == last.visits) return;
        for (std::size_t i = 0; i < memory.visits.size(); ++i) {
            if (memory.visits[i] == last.visits[i]) continue;
            moment["visits"][scope.scenes[i]] = memory.visits[i];
            StoredJson& samples = scenes_[scope.scenes[i]] = StoredJson::array();
            const std::vector<Landmark>& landmarks = story_.scenes[i].landmarks;
            const std::size_t count = std::min(scene_samples, landmarks.size());
            for (std::size_t nth = 0; nth < count; ++nth)
                samples.push_back(landmarks[nth * landmarks.size() / count].words);
        }
    }

    void add_options(const StoryState& last, const StoryState& state, StoredJson& moment) const {
        for (const auto& [identity, times] : state.times_shown) {
            const auto before = last.times_shown.find(identity);
            if (before == last.times_shown.end() || before->second != times)
                moment["shown"].push_back({identity, times});
        }
        std::vector<std::uint64_t> spent;
        std::ranges::set_difference(state.spent_options, last.spent_options, std::back_inserter(spent));
        for (Index<Scene> scene; !spent.empty() && scene < story_.scenes.size(); ++scene) {
            const std::vector<Landmark>& landmarks = story_.scenes[scene].landmarks;
            for (Index<Landmark> index; index < landmarks.size(); ++index) {
                if (landmarks[index].kind != Landmark::Kind::option ||
                    !std::ranges::binary_search(spent, landmarks[index].id))
                    continue;
                moment["spent"].push_back(store_anchor(anchor_of(story_, {scene, index}, Detail::full)));
            }
        }
    }

    void add_scenery(const Scenery* last, const Scenery& scenery, StoredJson& moment) {
        if (last != nullptr && *last == scenery) return;
        StoredJson stored = store_scenery(story_, scenery);
        for (const auto& [key, value] : stored.items()) {
            if (!scenery_.contains(key) || scenery_[key] != value) moment["scenery"][key] = value;
        }
        scenery_ = std::move(stored);
    }

    const Story& story_;
    const History& history_;
    StoredJson scenes_ = StoredJson::object();
    StoredJson scenery_ = StoredJson::object();
};

std::string summary_line(const StoryState& state) {
    if (!state.line) return state.options.empty() ? state.caption.plain() : state.options.front().text.plain();
    return (state.line->speaker ? state.line->name.plain() + ": " : "") + state.line->plain();
}

}  // namespace

std::string write_save(const Story& story, const History& history, std::int64_t time) {
    const auto row = [](const StoredJson& json) {
        return json.dump(-1, ' ', false, StoredJson::error_handler_t::replace) + '\n';
    };
    return row({{"time", time}, {"line", summary_line(history.now())}}) + row(SaveWriter(story, history).write());
}

}  // namespace katari
