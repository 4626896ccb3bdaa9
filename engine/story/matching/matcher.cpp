#include "story/matching/matcher.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "base/unicode.hpp"

namespace katari {
namespace {

/// How many neighbours on each side count as its surroundings, and how far off they are looked for.
constexpr std::size_t surroundings = 6;
constexpr std::size_t reach = 12;
/// Words that occur more often than this say little about where something is.
constexpr std::size_t most_occurrences = 40;
/// A text of fewer bytes than this, such as "Yes.", cannot identify a line by itself.
constexpr std::size_t distinctive_text = 12;
/// With nothing around it to go by, a rewording must be at least this alike.
constexpr double close_likeness = 0.55;
constexpr std::size_t largest_scene_read_through = 5000;

bool was_a_neighbour(const Anchor& anchor, std::uint64_t words) {
    return std::ranges::count(anchor.before, words) + std::ranges::count(anchor.after, words) > 0;
}

/// The words of the landmark at `at`; 0 beyond either edge of the scene, since an index before the first wraps round.
std::uint64_t words_at(const std::vector<Landmark>& landmarks, std::size_t at) {
    return at < landmarks.size() ? landmarks[at].words : 0;
}

/// Whether the nearest neighbour in `direction`, -1 or 1, is the one remembered, or both are the edge of a scene.
bool adjoins(std::span<const std::uint64_t> remembered, const std::vector<Landmark>& landmarks, std::size_t from,
             int direction) {
    return !remembered.empty() && remembered[0] == words_at(landmarks, from + direction);
}

/// What one side of a site has in common with that side of an anchor.
struct Side {
    bool adjacent = false;
    double evidence = 0;  ///< Grows with each neighbour that is still near; the nearest count most.
};

Side compare_side(std::span<const std::uint64_t> remembered, const std::vector<Landmark>& landmarks, std::size_t from,
                  int direction) {
    Side side{adjoins(remembered, landmarks, from, direction)};
    for (std::size_t nth = 0; nth < std::min(remembered.size(), surroundings) && remembered[nth] != 0; ++nth) {
        for (std::size_t steps = 1; steps <= reach; ++steps) {
            if (words_at(landmarks, from + steps * direction) != remembered[nth]) continue;
            side.evidence += (steps == nth + 1 ? 1.5 : 1) / (1 + static_cast<double>(nth) / 2);
            break;
        }
    }
    return side;
}

}  // namespace

struct Matcher::Candidate {
    Site site;
    bool same_words = false;
    bool same_scene = false;
    Side before;
    Side after;
    double likeness = 0;
    bool unmistakable = false;  ///< Its text alone says that it is the one, whatever has taken its old place.

    double evidence() const { return before.evidence + after.evidence; }
    double score() const {
        return (unmistakable ? 20 : 0) + (same_words ? 14 : 10 * likeness) + evidence() + (same_scene ? 2 : 0) +
               before.adjacent + after.adjacent;
    }
};

std::span<const std::pair<std::uint64_t, Site>> Matcher::sites_with(std::uint64_t words) {
    using Entry = std::pair<std::uint64_t, Site>;
    if (by_words_.empty()) {
        for (Index<Scene> scene; scene < story_.scenes.size(); ++scene) {
            const std::vector<Landmark>& landmarks = story_.scenes[scene].landmarks;
            for (Index<Landmark> index; index < landmarks.size(); ++index)
                by_words_.push_back({landmarks[index].words, {scene, index}});
        }
        std::ranges::stable_sort(by_words_, {}, &Entry::first);
    }
    return {std::ranges::lower_bound(by_words_, words, {}, &Entry::first),
            std::ranges::upper_bound(by_words_, words, {}, &Entry::first)};
}

bool Matcher::is_candidate(Site site) const {
    return !candidates_ || std::binary_search(candidates_->begin(), candidates_->end(), site);
}

std::span<const Matcher::Sketched> Matcher::candidates_in(Index<Scene> scene) {
    sketches_.resize(story_.scenes.size());
    std::optional<std::vector<Sketched>>& sketches = sketches_[scene];
    if (sketches) return *sketches;
    sketches.emplace();
    for (Site site{scene}; site.landmark < story_.scenes[scene].landmarks.size(); ++site.landmark) {
        if (is_candidate(site))
            sketches->push_back({site, landmark_at(story_, site).kind, Wording(text_of(story_, site)).sketch()});
    }
    return *sketches;
}

std::optional<Site> Matcher::find(const Anchor& anchor) {
    const auto named = story_.scope.scenes.find(anchor.scene);
    if (const auto site = find_unmoved(anchor, named ? std::optional(Index<Scene>(*named)) : std::nullopt)) return site;
    if (const auto site = find_by_id(anchor)) return site;

    std::vector<std::uint64_t> around{anchor.words};
    for (const auto* side : {&anchor.before, &anchor.after}) around.insert(around.end(), side->begin(), side->end());
    const auto scene = anchor.scene.empty() ? std::nullopt : find_scene(anchor.scene, around);
    const Wording wording(anchor.text);
    std::optional<Candidate> best;
    for (const Site site : likely_sites(anchor, wording.sketch(), scene)) {
        const Candidate candidate = weigh(anchor, wording, site, scene);
        if ((!best || candidate.score() > best->score()) && is_credible(anchor, candidate)) best = candidate;
    }
    return best ? best->site : find_far_rewording(anchor, wording);
}

std::optional<Site> Matcher::find_unmoved(const Anchor& anchor, std::optional<Index<Scene>> scene) const {
    if (!scene || anchor.index >= story_.scenes[*scene].landmarks.size()) return std::nullopt;
    const Site site{*scene, Index<Landmark>(anchor.index)};
    const std::vector<Landmark>& landmarks = story_.scenes[*scene].landmarks;
    const auto side_is_same = [&](const std::vector<std::uint64_t>& remembered, int direction) {
        std::size_t at = anchor.index;
        for (const std::uint64_t words : remembered) {
            at += direction;
            if (words != words_at(landmarks, at)) return false;
        }
        return true;
    };
    const Landmark& landmark = landmarks[anchor.index];
    const bool same =
        landmark.kind == anchor.kind && landmark.words == anchor.words && (anchor.id == 0 || landmark.id == anchor.id);
    return same && side_is_same(anchor.before, -1) && side_is_same(anchor.after, 1) ? std::optional(site)
                                                                                    : std::nullopt;
}

std::optional<Site> Matcher::find_by_id(const Anchor& anchor) const {
    for (Index<Scene> scene; anchor.id != 0 && scene < story_.scenes.size(); ++scene) {
        const std::vector<Landmark>& landmarks = story_.scenes[scene].landmarks;
        const auto found = std::ranges::find(landmarks, anchor.id, &Landmark::id);
        if (found != landmarks.end() && found->kind == anchor.kind)
            return Site{scene, Index<Landmark>(found - landmarks.begin())};
    }
    return std::nullopt;
}

/// The sites in `scene` that could be a rewording of the anchor. It leaves out only those that `is_credible` would.
std::vector<Site> Matcher::read_through(Index<Scene> scene, const Anchor& anchor, const Sketch& sketch) {
    const std::vector<Landmark>& landmarks = story_.scenes[scene].landmarks;
    std::vector<Site> sites;
    for (const auto& [site, kind, other] : candidates_in(scene)) {
        if (kind != anchor.kind) continue;
        // A call may have taken its scene's new name, which need not be like the old.
        if (kind == Landmark::Kind::call || sketch.most_likeness(other) >= close_likeness ||
            adjoins(anchor.before, landmarks, site.landmark, -1) || adjoins(anchor.after, landmarks, site.landmark, 1))
            sites.push_back(site);
    }
    return sites;
}

/// The sites worth scoring: those with the anchor's words, those beside its neighbours, and, if it remembers its text,
/// any in its scene that could be a rewording.
std::vector<Site> Matcher::likely_sites(const Anchor& anchor, const Sketch& sketch, std::optional<Index<Scene>> scene) {
    std::vector<Site> sites;
    const auto add_around = [&](Site site, std::size_t distance) {
        const std::size_t end = std::min(story_.scenes[site.scene].landmarks.size(), site.landmark + distance + 1);
        for (Index<Landmark> at(site.landmark - std::min<std::size_t>(site.landmark, distance)); at < end; ++at) {
            if (landmark_at(story_, {site.scene, at}).kind == anchor.kind && is_candidate({site.scene, at}))
                sites.push_back({site.scene, at});
        }
    };
    const bool thorough = !anchor.text.empty();
    if (const auto twins = sites_with(anchor.words); thorough || twins.size() <= most_occurrences) {
        for (const auto& [words, site] : twins) add_around(site, 0);
    }
    const std::size_t beside = thorough ? reach : 1;
    for (const auto* side : {&anchor.before, &anchor.after}) {
        for (const std::uint64_t neighbour : std::span(*side).first(std::min(side->size(), surroundings))) {
            const auto found = sites_with(neighbour);
            for (const auto& [words, site] : found.first(found.size() <= most_occurrences ? found.size() : 0))
                add_around(site, beside);
        }
    }
    if (thorough && scene && story_.scenes[*scene].landmarks.size() <= largest_scene_read_through)
        append(sites, read_through(*scene, anchor, sketch));
    std::sort(sites.begin(), sites.end());
    sites.erase(std::unique(sites.begin(), sites.end()), sites.end());
    return sites;
}

Matcher::Candidate Matcher::weigh(const Anchor& anchor, const Wording& wording, Site site,
                                  std::optional<Index<Scene>> scene) const {
    const std::vector<Landmark>& landmarks = story_.scenes[site.scene].landmarks;
    Candidate candidate{.site = site,
                        .same_words = landmarks[site.landmark].words == anchor.words,
                        .same_scene = site.scene == scene,
                        .before = compare_side(anchor.before, landmarks, site.landmark, -1),
                        .after = compare_side(anchor.after, landmarks, site.landmark, 1)};
    if (anchor.text.empty()) return candidate;
    if (anchor.kind == Landmark::Kind::call) {
        const auto callee = renamed_.find(anchor.text);
        const Step& call = story_.at({site.scene, landmarks[site.landmark].step});
        candidate.likeness =
            callee != renamed_.end() && callee->second == std::get<step::Call>(call.action).scene ? 1 : 0;
    } else {
        if (!candidate.same_words) candidate.likeness = wording.likeness(Wording(text_of(story_, site)));
        candidate.unmistakable = anchor.twins == 0 && anchor.text.size() >= distinctive_text &&
                                 (candidate.same_words || candidate.likeness >= close_likeness) &&
                                 (candidate.same_scene || candidate.evidence() > 0);
    }
    return candidate;
}

bool Matcher::is_credible(const Anchor& anchor, const Candidate& candidate) {
    const std::vector<Landmark>& landmarks = story_.scenes[candidate.site.scene].landmarks;
    const bool placed = candidate.same_scene || candidate.evidence() > 0;
    if (candidate.same_words) {
        // If one of several twins has gone, it may have been this one.
        const auto twins = sites_with(anchor.words);
        const auto [first, last] =
            std::equal_range(twins.begin(), twins.end(), std::pair(anchor.words, candidate.site),
                             [](const auto& a, const auto& b) { return a.second.scene < b.second.scene; });
        if (anchor.twins > 0 && std::cmp_less_equal(last - first, anchor.twins)) return candidate.before.adjacent;

        return placed || (twins.size() == 1 && (anchor.text.empty() || anchor.text.size() >= distinctive_text));
    }
    if (!placed || was_a_neighbour(anchor, landmarks[candidate.site.landmark].words)) return false;
    const int adjacent = int{candidate.before.adjacent} + int{candidate.after.adjacent};
    // Whatever stands exactly in its place is its rewording, unless it has itself just moved away.
    if (adjacent == 2 && (!anchor.text.empty() || sites_with(anchor.words).empty())) return true;
    return candidate.likeness >= (adjacent > 0 ? least_likeness : close_likeness);
}

/// A line that was both reworded and moved to another scene: it must stand out from every other.
std::optional<Site> Matcher::find_far_rewording(const Anchor& anchor, const Wording& wording) {
    constexpr std::size_t shortest_text = 20;
    constexpr double lead = 0.2;
    if (anchor.text.size() < shortest_text || anchor.kind != Landmark::Kind::line) return std::nullopt;
    std::optional<Site> best;
    double highest = 0;
    double next_highest = 0;
    for (Index<Scene> scene; scene < story_.scenes.size(); ++scene) {
        for (const auto& [site, kind, sketch] : candidates_in(scene)) {
            if (kind != anchor.kind || wording.sketch().most_likeness(sketch) < close_likeness) continue;
            const std::uint64_t words = landmark_at(story_, site).words;
            const double alike = wording.likeness(Wording(text_of(story_, site)));
            next_highest = std::max(next_highest, std::min(highest, alike));
            if (alike > highest)
                best = words == anchor.words || was_a_neighbour(anchor, words) ? std::nullopt : std::optional(site);
            highest = std::max(highest, alike);
        }
    }
    return highest >= std::max(close_likeness, next_highest) + lead ? best : std::nullopt;
}

std::optional<Index<Scene>> Matcher::find_scene(std::string_view name, std::span<const std::uint64_t> words) {
    if (const auto named = story_.scope.scenes.find(name)) return Index<Scene>(*named);
    if (const auto known = renamed_.find(fold(name)); known != renamed_.end()) return known->second;
    std::map<std::size_t, double> votes;
    for (const std::uint64_t each : words) {
        const auto sites = sites_with(each);
        for (const auto& [same, site] : sites.first(std::min(sites.size(), most_occurrences)))
            votes[site.scene] += 1.0 / static_cast<double>(sites.size());
    }
    const auto winner = std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; });
    if (winner == votes.end() || winner->second < 1) return std::nullopt;
    const Index<Scene> scene(winner->first);
    renamed_[fold(name)] = scene;
    return scene;
}

}  // namespace katari
