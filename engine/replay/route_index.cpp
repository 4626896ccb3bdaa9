#include "replay/route_index.hpp"

#include <algorithm>

#include "base/hash.hpp"
#include "base/sorted.hpp"
#include "story/matching/fingerprint.hpp"

namespace katari {
namespace {

using Line = std::pair<std::uint32_t, Place>;

// All are multiples of a half, so that sums of them are exact.
constexpr float unique_line_weight = 2;
constexpr float repeated_line_weight = 1;
constexpr float decision_weight = 3;
constexpr float silent_step_weight = 0.5F;

MatchKey make_key(EntryKind kind, std::uint32_t fingerprint) {
    return combine(static_cast<std::uint64_t>(kind), fingerprint);
}

/// A step that changes a variable is known by that variable, so that it is the same step with another amount. If the
/// variable has been renamed, there is only the fingerprint to go by.
MatchKey change_key(EntryKind kind, std::uint32_t variable, std::uint32_t fingerprint) {
    return combine(make_key(kind, variable), variable == not_in_story && kind == EntryKind::set ? fingerprint : 0);
}

std::uint64_t choice_key(std::size_t scene, std::uint32_t fingerprint, std::uint32_t context) {
    return combine(combine(scene, fingerprint), context);
}

std::span<const EntryNumber> from(std::span<const EntryNumber> sorted, EntryNumber first) {
    return {std::ranges::lower_bound(sorted, first), sorted.end()};
}

}  // namespace

RouteIndex::RouteIndex(const Story& story, const Route& route)
    : story_(story), route_(route), calls_(story, route), changes_by_variable_(story.scope.initial.size()) {
    index_story();
    index_entries();
}

void RouteIndex::index_story() {
    lines_.reserve(story_.landmark_count);
    for (Place place; place.scene < story_.scenes.size(); ++place.scene) {
        for (place.step = {}; place.step < story_.scenes[place.scene].steps.size(); ++place.step) {
            const Step& step = story_.at(place);
            if (std::holds_alternative<step::Say>(step.action)) lines_.emplace_back(step.fingerprint, place);
            if (const auto* choice = std::get_if<step::Choose>(&step.action)) {
                choices_.insert(choice_key(place.scene, step.fingerprint, choice->context));
                for (const step::Option& option : choice->options) options_.push_back(fingerprint_of(option.text));
            }
        }
    }
    std::ranges::sort(lines_, {}, &Line::first);
    std::ranges::sort(options_);
}

void RouteIndex::index_entries() {
    std::vector<std::pair<MatchKey, EntryNumber>> keyed;
    keyed.reserve(route_.entries.size());
    totals_.reserve(route_.entries.size() + 1);
    Stretch total;
    for (EntryNumber number = 0; number < route_.entries.size(); ++number) {
        const JournalEntry& entry = route_.entries[number];
        totals_.push_back(total);
        const Stretch own = measure(entry, entry.is_decision() && is_observed(number));
        total = {total.weight + own.weight, total.unique_lines + own.unique_lines, total.decisions + own.decisions,
                 total.moments + own.moments};
        keyed.emplace_back(key_of(entry), number);
        if (entry.is_decision()) decisions_.push_back(number);
        if (const VariableChange* change = entry.change();
            change != nullptr && change->value && change->variable != not_in_story) {
            changes_.push_back(number);
            changes_by_variable_[change->variable].push_back(number);
        }
    }
    totals_.push_back(total);
    std::ranges::sort(keyed);
    for (const auto& [key, number] : keyed) {
        keys_.push_back(key);
        by_key_.push_back(number);
    }
}

Stretch RouteIndex::measure(const JournalEntry& entry, bool is_observed) const {
    switch (entry.kind) {
        case EntryKind::line: {
            const std::size_t count = lines_with(entry.fingerprint).size();
            if (count == 1) return {.weight = unique_line_weight, .unique_lines = 1, .moments = 1};
            return {.weight = count == 0 ? 0 : repeated_line_weight, .moments = 1};
        }
        case EntryKind::choice: {
            const auto survives = [this](std::uint32_t option) { return std::ranges::binary_search(options_, option); };
            if (!is_observed && std::ranges::none_of(entry.pick().options, survives)) return {.moments = 1};
            return {.weight = decision_weight, .decisions = 1, .moments = 1};
        }
        case EntryKind::question: return {.weight = decision_weight, .decisions = 1, .moments = 1};
        case EntryKind::end: return {.weight = repeated_line_weight};
        case EntryKind::set:
        case EntryKind::branch: return {.weight = silent_step_weight};
        case EntryKind::call:
        case EntryKind::start:
        case EntryKind::checkpoint:
        case EntryKind::value: break;
    }
    return {};
}

MatchKey RouteIndex::key_of(const JournalEntry& entry) const {
    const VariableChange* change = entry.change();
    return change != nullptr ? change_key(entry.kind, change->variable, entry.fingerprint)
                             : make_key(entry.kind, entry.fingerprint);
}

MatchKey RouteIndex::key_at(Place place, EntryKind kind) const {
    const Step& step = story_.at(place);
    if (kind != EntryKind::set && kind != EntryKind::question) return make_key(kind, step.fingerprint);
    const std::size_t variable = kind == EntryKind::set ? std::get<step::Set>(step.action).assignment.variable
                                                        : std::get<step::Ask>(step.action).variable;
    return change_key(kind, route_.was_declared[variable] ? static_cast<std::uint32_t>(variable) : not_in_story,
                      step.fingerprint);
}

std::span<const Line> RouteIndex::lines_with(std::uint32_t fingerprint) const {
    return equal_span(lines_, fingerprint, {}, &Line::first);
}

bool RouteIndex::has_line(Index<Scene> scene, std::uint32_t fingerprint) const {
    return std::ranges::any_of(lines_with(fingerprint),
                               [scene](const auto& line) { return line.second.scene == scene; });
}

bool RouteIndex::is_unique_line(std::uint32_t fingerprint) const {
    return lines_with(fingerprint).size() == 1;
}

Stretch RouteIndex::between(EntryNumber first, EntryNumber end) const {
    KATARI_REQUIRE(first <= end && end < totals_.size());
    const Stretch& low = totals_[first];
    const Stretch& high = totals_[end];
    return {high.weight - low.weight, high.unique_lines - low.unique_lines, high.decisions - low.decisions,
            high.moments - low.moments};
}

Stretch RouteIndex::remaining_between(EntryNumber first, EntryNumber end) const {
    Stretch left = between(first, end);
    if (left.moments == 0) return left;
    for (const auto& [call, after] : calls_.removed_visits(first, end)) {
        const Stretch visit = between(call, after);
        left = {left.weight - visit.weight, left.unique_lines - visit.unique_lines, left.decisions - visit.decisions,
                left.moments - visit.moments};
    }
    return left;
}

std::span<const EntryNumber> RouteIndex::entries_with(MatchKey key, EntryNumber first) const {
    const auto found = equal_span(keys_, key);
    return from(std::span(by_key_).subspan(found.data() - keys_.data(), found.size()), first);
}

std::span<const EntryNumber> RouteIndex::decisions(EntryNumber first) const {
    return from(decisions_, first);
}

std::span<const EntryNumber> RouteIndex::changes(EntryNumber first, EntryNumber end) const {
    const std::span<const EntryNumber> later = from(changes_, first);
    return later.first(later.size() - from(later, end).size());
}

const Value& RouteIndex::value_before(std::size_t variable, EntryNumber end) const {
    const std::vector<EntryNumber>& changes = changes_by_variable_[variable];
    const auto later = std::ranges::lower_bound(changes, end);
    return later == changes.begin() ? route_.first_values[variable]
                                    : (*this)[*std::prev(later)].change()->value.value();
}

bool RouteIndex::is_at_another_choice(EntryNumber decision, Place place) const {
    const JournalEntry& entry = (*this)[decision];
    const auto* choice = std::get_if<step::Choose>(&story_.at(place).action);
    if (entry.kind != EntryKind::choice || choice == nullptr) return false;
    if (!choices_.contains(choice_key(entry.scene, entry.fingerprint, entry.pick().context))) return false;
    const bool has_same_options = story_.at(place).fingerprint == entry.fingerprint;
    const int sides = sides_in_common(choice->context, entry.pick().context);
    // In another scene it may be a copy that was inlined, and so has one other neighbour.
    return entry.scene == place.scene ? !has_same_options || sides < 2 : sides == 0;
}

std::optional<Place> RouteIndex::first_unique_line(EntryNumber first, EntryNumber end) const {
    for (EntryNumber entry = first; entry < end; ++entry) {
        if (entry >= route_.present && (*this)[entry].is_step() && (*this)[entry].kind != EntryKind::line) break;
        if (between(entry, entry + 1).unique_lines > 0) return lines_with((*this)[entry].fingerprint).front().second;
    }
    return std::nullopt;
}

}  // namespace katari
