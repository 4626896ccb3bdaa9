#include "replay/call_index.hpp"

#include <algorithm>
#include <set>

#include "base/limits.hpp"
#include "story/matching/fingerprint.hpp"

namespace katari {

CallIndex::CallIndex(const Story& story, const Route& route) : story_(story), route_(route), scenes_(story) {
    for (const Place call : scenes_.calls()) {
        for (const std::uint32_t side : sides_of(story.at(call).fingerprint)) story_calls_.emplace(side, call);
    }
    constexpr std::size_t unknown = std::numeric_limits<std::size_t>::max();
    std::vector<std::size_t> waiting;  // Places in `visits_`. Those from before a checkpoint are unknown.
    std::set<std::pair<std::uint32_t, std::uint32_t>> seen;
    callers_.reserve(route.entries.size());
    for (EntryNumber number = 0; number < route.entries.size(); ++number) {
        const JournalEntry& entry = route.entries[number];
        const std::size_t depth =
            entry.kind == EntryKind::value ? waiting.size() : std::min<std::size_t>(entry.depth, limits::call_depth);
        for (; waiting.size() > depth; waiting.pop_back()) {
            if (waiting.back() != unknown) visits_[waiting.back()].second = number;
        }
        waiting.resize(depth, unknown);
        callers_.push_back(waiting.empty() || waiting.back() == unknown ? no_entry : visits_[waiting.back()].first);
        if (entry.kind != EntryKind::call) continue;
        waiting.push_back(visits_.size());
        visits_.emplace_back(number, no_entry);
        if (!seen.emplace(entry.scene, entry.fingerprint).second) continue;
        for (const std::uint32_t side : sides_of(entry.fingerprint)) route_calls_.emplace(side, number);
    }
}

bool CallIndex::may_be_in_scene(EntryNumber entry, Index<Scene> scene) const {
    return route_.entries[entry].scene == scene || route_.entries[entry].scene == not_in_story;
}

int CallIndex::likeness(EntryNumber call, Place place) const {
    const JournalEntry& entry = route_.entries[call];
    const int sides = sides_in_common(entry.fingerprint, story_.at(place).fingerprint);
    if (sides == 0) return 0;
    EntryNumber first = call + 1;
    while (first < route_.entries.size() && route_.entries[first].kind == EntryKind::value) ++first;
    const bool knows_callee = first < route_.entries.size() && route_.entries[first].depth > entry.depth;
    return knows_callee && !may_be_in_scene(first, std::get<step::Call>(story_.at(place).action).scene) ? 0 : sides;
}

/// With a state, it counts only the calls that are still ahead of that and lead to its scene.
int CallIndex::best_likeness_in_story(EntryNumber call, const SavedState* reached_from) const {
    const auto is_ahead = [&](Place place) {
        const auto leads_there = [&](const CallFrame& frame) {
            return scenes_.leads_to(frame.call.scene, place.scene);
        };
        return scenes_.leads_to(std::get<step::Call>(story_.at(place).action).scene, reached_from->place.scene) &&
               std::ranges::any_of(reached_from->calls, leads_there);
    };
    int best = 0;
    for (const std::uint32_t side : sides_of(route_.entries[call].fingerprint)) {
        for (auto [each, end] = story_calls_.equal_range(side); each != end; ++each) {
            const int sides = may_be_in_scene(call, each->second.scene) ? likeness(call, each->second) : 0;
            if (sides > best && (reached_from == nullptr || is_ahead(each->second))) best = sides;
        }
    }
    return best;
}

int CallIndex::best_likeness_in_route(Place call) const {
    int best = 0;
    for (const std::uint32_t side : sides_of(story_.at(call).fingerprint)) {
        for (auto [each, end] = route_calls_.equal_range(side); each != end; ++each) {
            if (may_be_in_scene(each->second, call.scene)) best = std::max(best, likeness(each->second, call));
        }
    }
    return best;
}

float CallIndex::difference(EntryNumber entry, const SavedState& state) const {
    constexpr std::size_t most_compared = 8;
    const std::size_t depth =
        std::min(most_compared, std::max<std::size_t>(state.calls.size(), route_.entries[entry].depth));
    if (depth == 0 || route_.observed.contains(entry)) return 0;
    int sides = 0;
    EntryNumber call = callers_[entry];
    for (std::size_t level = 1; level <= std::min(depth, state.calls.size()); ++level) {
        const bool is_unknown = call == no_entry && level <= route_.entries[entry].depth;
        if (is_unknown) sides += 2;
        if (call == no_entry) continue;
        sides += likeness(call, state.calls[state.calls.size() - level].call);
        call = callers_[call];
    }
    return 1 - static_cast<float>(sides) / static_cast<float>(2 * depth);
}

bool CallIndex::is_from_another_visit(EntryNumber entry, const SavedState& state) const {
    if (state.calls.empty() || !may_be_in_scene(entry, state.place.scene) || difference(entry, state) == 0)
        return false;
    std::vector<EntryNumber> then;
    for (EntryNumber call = callers_[entry]; call != no_entry; call = callers_[call]) then.insert(then.begin(), call);
    for (const EntryNumber call : then) {
        int sides = 0;
        for (const CallFrame& frame : state.calls) sides = std::max(sides, likeness(call, frame.call));
        if (best_likeness_in_story(call, &state) > sides) return true;
        // Within a call that has gone, the inner ones may have been inlined along with it, so they tell nothing.
        if (sides == 0) break;
    }
    return then.size() == route_.entries[entry].depth && std::ranges::any_of(state.calls, [&](const CallFrame& frame) {
               int sides = 0;
               for (const EntryNumber call : then) sides = std::max(sides, likeness(call, frame.call));
               return best_likeness_in_route(frame.call) > sides;
           });
}

EntryNumber CallIndex::outermost_caller(EntryNumber entry) const {
    while (callers_[entry] != no_entry) entry = callers_[entry];
    return entry;
}

bool CallIndex::are_in_one_visit(EntryNumber entry, EntryNumber other) const {
    return callers_[entry] != no_entry && outermost_caller(entry) == outermost_caller(other);
}

bool CallIndex::was_called_before(EntryNumber entry, std::uint32_t line) const {
    return callers_[entry] != no_entry && is_call_before(route_.entries[outermost_caller(entry)].fingerprint, line);
}

bool CallIndex::has_unrelated_callers(EntryNumber entry, const SavedState& state) const {
    if (state.calls.empty() || callers_[entry] == no_entry || !may_be_in_scene(entry, state.place.scene)) return false;
    const EntryNumber outermost = outermost_caller(entry);
    return std::ranges::none_of(state.calls,
                                [&](const CallFrame& frame) { return likeness(outermost, frame.call) > 0; });
}

std::vector<std::pair<EntryNumber, EntryNumber>> CallIndex::removed_visits(EntryNumber first, EntryNumber end) const {
    constexpr int most_calls_looked_at = 8;
    std::vector<std::pair<EntryNumber, EntryNumber>> removed;
    for (int looks = 0; looks < most_calls_looked_at; ++looks) {
        const auto visit = std::ranges::lower_bound(visits_, std::pair(first, EntryNumber{0}));
        if (visit == visits_.end() || visit->first >= end) break;
        const bool is_removed = visit->second <= end && best_likeness_in_story(visit->first, nullptr) < 2;
        if (is_removed) removed.push_back(*visit);
        first = is_removed ? visit->second : visit->first + 1;
    }
    return removed;
}

}  // namespace katari
