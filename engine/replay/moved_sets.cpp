#include "replay/moved_sets.hpp"

#include <algorithm>
#include <functional>

#include "base/hash.hpp"
#include "story/matching/fingerprint.hpp"

namespace katari {
namespace {

/// Pairs the sites that one variable had with those that it has, from the surest likeness to the least sure.
class SitePairing {
public:
    SitePairing(std::vector<SetSite> before, std::vector<SetSite> after)
        : vanished(std::move(before)), appeared(std::move(after)) {}

    void pair_unchanged() {
        pair_by([](const SetSite& site) { return Key(combine(site.fingerprint, site.context)); });
    }

    /// Pairs the sites that still have one of the same lines beside them.
    void pair_unmoved() {
        pair_by([](const SetSite& site) { return Key(site.context); });
        for (const std::size_t side : {0, 1}) {
            pair_by([side](const SetSite& site) {
                return has_side(site.context, side) ? Key(sides_of(site.context)[side]) : Key();
            });
        }
    }

    void pair_moved() {
        pair_by([](const SetSite& site) { return Key(site.lasting_key); });
        pair_by([](const SetSite& site) { return Key(site.fingerprint); });
        if (vanished.size() == appeared.size()) pair_by([](const SetSite&) { return Key(0); });
    }

    // The sites that are still unpaired.
    std::vector<SetSite> vanished;
    std::vector<SetSite> appeared;
    std::vector<std::pair<SetSite, SetSite>> pairs;

private:
    using Key = std::optional<std::uint64_t>;

    /// Sites with the same key pair off in order.
    void pair_by(const std::function<Key(const SetSite&)>& key_of) {
        std::multimap<Key, SetSite> waiting;
        for (const SetSite& site : appeared) waiting.emplace(key_of(site), site);
        for (const SetSite& site : std::exchange(vanished, {})) {
            const Key key = key_of(site);
            const auto twin = waiting.lower_bound(key);
            if (key && twin != waiting.end() && twin->first == key) {
                pairs.emplace_back(site, waiting.extract(twin).mapped());
            } else {
                vanished.push_back(site);
            }
        }
        appeared.clear();
        for (const auto& [key, site] : waiting) appeared.push_back(site);
    }
};

/// How many more assignments to one variable there are than there were, by fingerprint.
using Surplus = std::map<std::uint32_t, std::int64_t>;

/// What an edit has done to the assignments of one variable.
struct Shift {
    Surplus behind;
    Surplus ahead;
    std::vector<std::uint32_t> contexts_gained;  ///< Of the steps that are newly behind.
};

std::int64_t total_of(const Surplus& surplus) {
    std::int64_t total = 0;
    for (const auto& [fingerprint, count] : surplus) total += count;
    return total;
}

bool are_opposite(std::int64_t one, std::int64_t other) {
    return (one < 0 && other > 0) || (one > 0 && other < 0);
}

bool has_moved(const Shift& shift, SitePairing sites) {
    // One side of the player has lost an assignment that the other has gained.
    for (const auto& [fingerprint, count] : shift.behind) {
        if (shift.ahead.contains(fingerprint) && are_opposite(count, shift.ahead.at(fingerprint))) return true;
    }
    // The same with another amount, if one step has really gone and another has come.
    sites.pair_unchanged();
    const std::int64_t behind = total_of(shift.behind);
    if (behind == 0 || sites.vanished.empty() || sites.appeared.empty()) return false;
    if (are_opposite(behind, total_of(shift.ahead))) return true;

    // In a loop a step is ahead wherever it stands, and for a player who is set back, what lay ahead is not known. Then
    // the story must have as many as it had, and the one in question must stand between other lines.
    sites.pair_unmoved();
    if (sites.vanished.size() != sites.appeared.size()) return false;
    const auto is_lost = [&](const SetSite& site) {
        return shift.behind.contains(site.fingerprint) && shift.behind.at(site.fingerprint) < 0;
    };
    const auto is_gained = [&](const SetSite& site) {
        return std::ranges::count(shift.contexts_gained, site.context) > 0;
    };
    return behind < 0 ? std::ranges::any_of(sites.vanished, is_lost) : std::ranges::any_of(sites.appeared, is_gained);
}

}  // namespace

SetChanges compare_sets(const RouteIndex& index, std::span<const Move> moves, EntryNumber beginning, EntryNumber end) {
    SetChanges changes;
    EntryNumber entry = beginning;
    const auto skip_to = [&](EntryNumber next) {
        while (++entry < next) {
            if (index[entry].kind == EntryKind::set && index[entry].change()->variable != not_in_story)
                changes.lost.push_back(entry);
        }
    };
    for (const Move& move : moves) {
        if (move.entry < end) {
            skip_to(move.entry);
        } else if (move.kind == EntryKind::set) {
            changes.gained.push_back(move.place);
        }
    }
    skip_to(end);
    return changes;
}

std::vector<std::uint32_t> find_moved_sets(const RouteIndex& index, const SetChanges& behind,
                                           const SavedState* resumed) {
    const Story& story = index.story();
    const Route& route = index.route();
    if (route.is_observed() || (behind.lost.empty() && behind.gained.empty())) return {};

    std::map<std::uint32_t, Shift> shifts;
    for (const EntryNumber lost : behind.lost) --shifts[index[lost].change()->variable].behind[index[lost].fingerprint];
    for (const Place gained : behind.gained) {
        const auto& set = std::get<step::Set>(story.at(gained).action);
        Shift& shift = shifts[static_cast<std::uint32_t>(set.assignment.variable)];
        ++shift.behind[story.at(gained).fingerprint];
        shift.contexts_gained.push_back(set.context);
    }
    if (resumed != nullptr) {
        for (const auto& [set, count] : route.sets_ahead) shifts[set.first].ahead[set.second] -= count;
        for (const auto& [set, count] : sets_ahead_of(story, *resumed, route.was_surveyed))
            shifts[set.first].ahead[set.second] += count;
    }

    const SetSites sites = set_sites(story);
    std::vector<std::uint32_t> moved;
    for (const auto& [variable, shift] : shifts) {
        if (route.was_declared[variable] && route.was_surveyed[variable] && !shift.behind.empty() &&
            has_moved(shift, {route.set_sites[variable], sites[variable]}))
            moved.push_back(variable);
    }
    return moved;
}

void update_lasting_keys(const Story& story, Route& route) {
    if (story.first_lasting == story.scope.initial.size()) return;
    const SetSites sites = set_sites(story);
    std::unordered_map<std::uint64_t, std::uint64_t> new_keys;  // A step that has gone gets 0.
    for (std::size_t variable = story.first_lasting; variable < sites.size(); ++variable) {
        SitePairing pairing(route.set_sites[variable], sites[variable]);
        pairing.pair_unchanged();
        pairing.pair_unmoved();
        pairing.pair_moved();
        for (const auto& [before, after] : pairing.pairs) new_keys[before.lasting_key] = after.lasting_key;
    }

    const Counter ahead = std::exchange(route.saved.lasting_ahead, {});
    for (const std::uint64_t key : ahead.keys()) {
        if (new_keys[key] != 0) route.saved.lasting_ahead.set(new_keys[key], ahead[key]);
    }
    for (JournalEntry& entry : route.entries) {
        if (entry.kind != EntryKind::set || entry.change()->lasting_key == 0) continue;
        entry.set_detail(VariableChange{entry.change()->variable, std::nullopt, new_keys[entry.change()->lasting_key]});
    }
}

}  // namespace katari
