#include "save/format1_moments.hpp"

#include "base/limits.hpp"
#include "save/anchor_json.hpp"
#include "save/codecs.hpp"
#include "save/format1_scenery.hpp"
#include "story/history.hpp"
#include "story/matching/matcher.hpp"
#include "story/matching/renames.hpp"

namespace katari {
namespace {

class MomentReader {
public:
    MomentReader(const Story& story, const StoredJson& save)
        : story_(story), matcher_(story), state_(blank_state(story)) {
        refuse_unknown_keys(save, {"story", "seed", "moments", "scenes"});
        for (const auto& [name, samples] : save.at("scenes").items())
            scenes_[name] = matcher_.find_scene(name, samples.get<std::vector<std::uint64_t>>());
        state_.seed = save.at("seed");
    }

    Format1Moment read(const StoredJson& stored) {
        refuse_unknown_keys(stored, {"at", "random", "page_is_open", "rollback_stops", "progress", "calls", "line",
                                     "variables", "picked", "visits", "shown", "spent", "scenery", "ending"});
        Format1Moment moment;
        state_.memory.random = stored.value("random", state_.memory.random + 1);
        state_.page_is_open = stored.value("page_is_open", state_.page_is_open);
        state_.rollback_stops = stored.value("rollback_stops", state_.rollback_stops);
        if (stored.contains("scenery")) restore_format1_scenery(story_, stored["scenery"], state_.scenery);
        if (stored.contains("calls")) read_callers(stored["calls"]);
        read_memory(stored, moment);
        read_options(stored, moment);
        if (stored.contains("progress")) {
            const StoredJson& progress = stored["progress"];
            state_.stop = progress.at(0);
            state_.commands_given = progress.at(1);
            moment.events_given = progress.size() > 2 ? progress[2].get<std::size_t>() : 0;
        }
        if (stored.contains("ending")) {
            state_.moment = Moment::end;
            if (!stored["ending"].is_null()) state_.ending = current_name(story_, stored["ending"].get<std::string>());
        } else {
            read_place(stored.at("at"), moment);
        }
        moment.state = state_;
        moment.callers = callers_;
        return moment;
    }

private:
    void read_place(const StoredJson& stored, Format1Moment& moment) {
        if (state_.moment == Moment::end) throw Error("the save goes on after its end");
        moment.place = restore_anchor(stored);
        if (stored.size() > 6) stored[6].at("onward").get_to(moment.onward);
    }

    /// After a `call` had been removed, format 1 stored whatever stood before it as the caller, so any kind is taken.
    void read_callers(const StoredJson& stored) {
        if (stored.size() > limits::call_depth) throw Error("the save's calls nest too deep");
        callers_.clear();
        for (const StoredJson& caller : stored) callers_.push_back(restore_anchor(caller));
    }

    void read_memory(const StoredJson& stored, Format1Moment& moment) {
        const StoredJson none = StoredJson::object();
        const StoredJson variables = stored.value("variables", none);
        codec::Variables().read(variables, state_.memory.variables, story_);
        for (const auto& [name, value] : variables.items()) moment.values.emplace_back(name, restore_value(value));
        const StoredJson visits = stored.value("visits", none);
        for (const auto& [name, count] : visits.items()) {
            if (const auto scene = scenes_[name]) state_.memory.visits.set(*scene, count);
        }
    }

    void read_options(const StoredJson& stored, Format1Moment& moment) {
        const StoredJson none = StoredJson::array();
        codec::Counts().read(stored.value("shown", none), state_.times_shown, story_);
        stored.value("picked", none).get_to(moment.picked);
        for (const std::string& id : moment.picked) {
            if (const auto option = story_.scope.options.find(id)) state_.memory.picked.set(*option, true);
        }
        for (const StoredJson& each : stored.value("spent", none)) {
            const Anchor& anchor = moment.spent.emplace_back(restore_anchor(each));
            const auto site = matcher_.find(anchor);
            if (!site) continue;
            const Landmark& option = landmark_at(story_, *site);
            if (option.words == anchor.words || option.id == anchor.id ||
                is_correction(anchor.text, text_of(story_, *site)))
                state_.spent_options.set(option.id, 1);
        }
    }

    const Story& story_;
    Matcher matcher_;
    std::map<std::string, std::optional<Index<Scene>>> scenes_;  ///< By their names in the save.
    SavedState state_;
    std::vector<Anchor> callers_;
};

}  // namespace

std::vector<Format1Moment> read_format1_moments(const Story& story, const StoredJson& save) {
    const StoredJson& stored = save.at("moments");
    if (!stored.is_array() || stored.empty() || stored.size() > History::depth)
        throw Error("the save holds no moment to resume, or too many");
    MomentReader reader(story, save);
    std::vector<Format1Moment> moments;
    for (const StoredJson& moment : stored) moments.push_back(reader.read(moment));
    return moments;
}

}  // namespace katari
