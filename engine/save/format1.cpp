#include "save/format1.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "save/format1_moments.hpp"
#include "story/matching/fingerprint.hpp"
#include "story/matching/identity.hpp"
#include "story/matching/renames.hpp"

namespace katari {
namespace {

/// Makes routes out of the moments of one save.
class RouteMaker {
public:
    RouteMaker(const Story& story, std::span<const Format1Moment> moments) : story_(story), moments_(moments) {
        for (const Scene& scene : story.scenes) {
            for (const Landmark& landmark : scene.landmarks) note_words(scene, landmark);
        }
        for (const auto& [name, value] : moments.front().values)
            names_.emplace(words_of(Landmark::Kind::question, {}, fold(name)), name);
    }

    /// With no `checkpoint`, it begins at the story's start; otherwise at that moment.
    Route make(std::optional<std::size_t> checkpoint) const {
        const Format1Moment& last = moments_.back();
        Route route{
            .text = last.place.text, .id = last.place.id, .saved = last.state, .events_given = last.events_given};
        route.first_values = story_.scope.initial;
        route.was_surveyed.resize(story_.scope.initial.size());
        route.set_sites.resize(story_.scope.initial.size());
        route.was_declared.assign(story_.scope.initial.size(), true);
        std::fill_n(route.was_declared.begin(), story_.first_lasting, false);
        for (const auto& [name, value] : moments_.front().values) {
            if (const std::uint32_t variable = variable_for(name, value); variable != not_in_story)
                route.was_declared[variable] = true;
        }
        if (checkpoint) {
            add_checkpoint(moments_[*checkpoint], route);
        } else {
            route.entries.push_back({.kind = EntryKind::start, .flag = true});
        }
        for (std::size_t nth = checkpoint.value_or(0); nth < moments_.size(); ++nth) add_moment(nth, route);
        for (const std::uint64_t words : last.onward) add_onward(words, route);
        return route;
    }

private:
    struct Known {
        Landmark::Kind kind = Landmark::Kind::line;
        std::uint32_t fingerprint = 0;
    };

    /// Format 1 knows a line by its speaker too, and journals do not, so the story translates one hash to the other.
    void note_words(const Scene& scene, const Landmark& landmark) {
        const Step& step = scene.steps[landmark.step];
        if (landmark.kind == Landmark::Kind::option) return;
        known_.emplace(landmark.words, Known{landmark.kind, step.fingerprint});
        if (const auto* choice = std::get_if<step::Choose>(&step.action)) {
            for (const step::Option& option : choice->options)
                known_.emplace(scene.landmarks[option.landmark].words,
                               Known{Landmark::Kind::option, fingerprint_of(option.text)});
        }
        const auto* say = std::get_if<step::Say>(&step.action);
        if (say == nullptr || !say->speaker || story_.renamed.empty()) return;
        for (const std::string& former : former_names(story_, story_.speaker_ids[*say->speaker]))
            known_.emplace(words_of(landmark.kind, former, say->text.text), Known{landmark.kind, step.fingerprint});
    }

    std::uint32_t fingerprint_for(std::uint64_t words) const {
        const auto known = known_.find(words);
        return known == known_.end() ? to_fingerprint(words) : known->second.fingerprint;
    }

    std::uint32_t variable_for(const std::string& name, const Value& value) const {
        const auto variable = find_variable(story_, name);
        if (!variable || type_of(value) != type_of(story_.scope.initial[*variable])) return not_in_story;
        return static_cast<std::uint32_t>(*variable);
    }

    JournalEntry entry_for(const Format1Moment& moment, EntryKind kind) const {
        return {
            .kind = kind,
            .fingerprint = fingerprint_for(moment.place.words),
            .scene = static_cast<std::uint32_t>(story_.scope.scenes.find(moment.place.scene).value_or(not_in_story)),
            .draws = static_cast<std::uint32_t>(moment.state.memory.random - moment.state.seed)};
    }

    void add_checkpoint(const Format1Moment& moment, Route& route) const {
        for (std::size_t variable = 0; variable < story_.first_lasting; ++variable) {
            if (route.was_declared[variable])
                route.entries.push_back(value_entry(variable, moment.state.memory.variables[variable]));
        }
        route.entries.push_back(entry_for(moment, EntryKind::checkpoint));
        route.entries.back().set_detail(Checkpoint{moment.state, moment.place, moment.callers});
    }

    void add_moment(std::size_t nth, Route& route) const {
        const Format1Moment& moment = moments_[nth];
        for (const auto& [name, value] : moment.values) {
            route.entries.push_back(value_entry(variable_for(name, value), value));
            route.entries.back().flag = true;
        }
        route.present = route.entries.size();
        if (moment.state.moment == Moment::end) return;

        const Format1Moment* next = nth + 1 < moments_.size() ? &moments_[nth + 1] : nullptr;
        JournalEntry entry = entry_for(moment, EntryKind::line);
        if (moment.place.kind == Landmark::Kind::choice) {
            entry.kind = EntryKind::choice;
            entry.set_detail(next != nullptr ? pick_before(*next) : PickRecord{.text = moment.place.text});
        } else if (moment.place.kind == Landmark::Kind::question) {
            entry.kind = EntryKind::question;
            entry.set_detail(answer_to(nth));
        }
        route.observed[route.entries.size()] = moment.state;
        route.entries.push_back(std::move(entry));
    }

    /// What can be told of the pick that led to `next`. Only a `once` option, or one with an id, left a trace.
    PickRecord pick_before(const Format1Moment& next) const {
        PickRecord pick;
        if (next.picked.size() == 1) pick.id = identity_from(next.picked.front());
        if (next.spent.size() != 1) return pick;
        return {{fingerprint_for(next.spent.front().words)}, 0, next.spent.front().text, 0, pick.id};
    }

    /// The value that the question's variable had at the next moment.
    VariableChange answer_to(std::size_t nth) const {
        const auto name = names_.find(moments_[nth].place.words);
        for (std::size_t earlier = std::min(nth + 2, moments_.size()); name != names_.end() && earlier-- > 0;) {
            for (const auto& [each, value] : moments_[earlier].values) {
                if (each == name->second) return {variable_for(each, value), value};
            }
        }
        // A `lasting` variable is in no save, and keeps its value whatever the replay answers.
        for (std::size_t variable = story_.first_lasting; variable < story_.scope.initial.size(); ++variable) {
            if (words_of(Landmark::Kind::question, {}, fold(story_.scope.variables[variable])) ==
                moments_[nth].place.words)
                return {static_cast<std::uint32_t>(variable), story_.scope.initial[variable]};
        }
        return {};
    }

    void add_onward(std::uint64_t words, Route& route) const {
        const auto known = known_.find(words);
        const Landmark::Kind kind = known == known_.end() ? Landmark::Kind::line : known->second.kind;
        if (route.entries.back().is_decision() || (kind != Landmark::Kind::line && kind != Landmark::Kind::choice))
            return;
        JournalEntry entry =
            entry_for(moments_.back(), kind == Landmark::Kind::line ? EntryKind::line : EntryKind::choice);
        entry.fingerprint = fingerprint_for(words);
        if (entry.kind == EntryKind::choice) entry.set_detail(PickRecord{});
        route.entries.push_back(std::move(entry));
    }

    const Story& story_;
    std::span<const Format1Moment> moments_;
    std::unordered_map<std::uint64_t, Known> known_;  ///< The story's landmarks, by their words.
    /// The names of the save's variables, by the words that a question for each would have.
    std::unordered_map<std::uint64_t, std::string> names_;
};

/// Whether nothing came before the first moment but the story's start: no older moments, and no host or `--scene`.
bool begins_at_start(const Story& story, std::span<const Format1Moment> moments) {
    const SavedState& first = moments.front().state;
    const bool has_played = !moments.front().picked.empty() || !moments.front().spent.empty() || first.page_is_open;
    return moments.size() < History::depth && !has_played && first.moment != Moment::end &&
           first.memory.visits[story.start] <= 1;
}

bool is_unmoved(const Story& story, const Anchor& anchor) {
    const auto scene = story.scope.scenes.find(anchor.scene);
    if (!scene || anchor.index >= story.scenes[*scene].landmarks.size()) return false;
    const Anchor now = anchor_of(story, {Index<Scene>(*scene), Index<Landmark>(anchor.index)});
    return now.words == anchor.words && !anchor.before.empty() && !anchor.after.empty() &&
           now.before.front() == anchor.before.front() && now.after.front() == anchor.after.front();
}

/// Format 1 left out of its moments any that an earlier patch had removed, and knew nothing of a choice that one had
/// added. So where a route breaks off within a scene that has not changed at all, the break is such a gap and no edit.
/// Gives the moment after it.
std::optional<std::size_t> moment_after_gap(const Story& story, std::span<const Format1Moment> moments,
                                            const LoadedSave& loaded) {
    if (!loaded.unfinished ||
        !std::ranges::all_of(moments, [&](const Format1Moment& each) { return is_unmoved(story, each.place); }))
        return std::nullopt;
    const Route& route = loaded.unfinished->route;
    const auto is_after_break = [&](const auto& seen) { return seen.first > loaded.unfinished->first_unused; };
    const auto after = static_cast<std::size_t>(std::ranges::count_if(route.observed, is_after_break));
    const std::size_t next = moments.size() - std::max<std::size_t>(after, 1);
    return next > 0 && moments[next].place.scene == moments[next - 1].place.scene ? std::optional(next) : std::nullopt;
}

}  // namespace

LoadedSave read_format1(const Story& story, const StoredJson& save, const ReplayOptions& options) {
    const std::vector<Format1Moment> moments = read_format1_moments(story, save);
    const RouteMaker maker(story, moments);
    const bool is_from_start = begins_at_start(story, moments);
    LoadedSave loaded =
        replay_save(story, maker.make(is_from_start ? std::nullopt : std::optional<std::size_t>(0)), options);

    // A host may have begun at another scene or with other values, which format 1 does not say.
    const bool has_visited_start = moments.front().state.memory.visits[story.start] > 0;
    const bool waits_at_a_new_decision =
        loaded.history.size() == 1 && loaded.history.now().moment != Moment::line && has_visited_start;
    if (is_from_start &&
        (!has_visited_start || (loaded.nearness != Nearness::same_place && !waits_at_a_new_decision))) {
        LoadedSave other = replay_save(story, maker.make(0), options);
        if (is_nearer(other.nearness, loaded.nearness) ||
            (!has_visited_start && !is_nearer(loaded.nearness, other.nearness)))
            loaded = std::move(other);
    }
    for (std::size_t first = 0; loaded.nearness == Nearness::set_back;) {
        const auto next = moment_after_gap(story, moments, loaded);
        if (!next || *next <= first) break;
        first = *next;
        loaded = replay_save(story, maker.make(first), options);
    }
    return loaded;
}

}  // namespace katari
