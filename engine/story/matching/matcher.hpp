#pragma once

#include <map>
#include <span>

#include "story/matching/anchor.hpp"
#include "story/matching/likeness.hpp"

namespace katari {

/// Finds what an anchor remembers in a story that may have been edited since. It serves translations,
/// and the checkpoint that stands for the start of a route where that is not known. It would rather find nothing than
/// the wrong thing.
///
/// It tries the old position and then the author's id. Failing those, it scores likely sites by their text and their
/// neighbours, and takes the best that is credible.
class Matcher {
public:
    explicit Matcher(const Story& story) : story_(story) {}
    /// It looks for what has changed only among `candidates`, which are in order.
    Matcher(const Story& story, std::vector<Site> candidates) : story_(story), candidates_(std::move(candidates)) {}

    std::optional<Site> find(const Anchor& anchor);

    /// Finds a scene by its name; or, if it was renamed, as the scene that has most of `words`.
    std::optional<Index<Scene>> find_scene(std::string_view name, std::span<const std::uint64_t> words);

private:
    struct Candidate;

    struct Sketched {
        Site site;
        Landmark::Kind kind;
        Sketch sketch;
    };

    std::span<const std::pair<std::uint64_t, Site>> sites_with(std::uint64_t words);
    std::span<const Sketched> candidates_in(Index<Scene> scene);
    std::optional<Site> find_unmoved(const Anchor& anchor, std::optional<Index<Scene>> scene) const;
    std::optional<Site> find_by_id(const Anchor& anchor) const;
    std::vector<Site> read_through(Index<Scene> scene, const Anchor& anchor, const Sketch& sketch);
    std::vector<Site> likely_sites(const Anchor& anchor, const Sketch& sketch, std::optional<Index<Scene>> scene);
    Candidate weigh(const Anchor& anchor, const Wording& wording, Site site, std::optional<Index<Scene>> scene) const;
    bool is_credible(const Anchor& anchor, const Candidate& candidate);
    std::optional<Site> find_far_rewording(const Anchor& anchor, const Wording& wording);

    bool is_candidate(Site site) const;

    const Story& story_;
    std::optional<std::vector<Site>> candidates_;
    std::map<std::string, Index<Scene>> renamed_;  ///< By their old names, folded.
    /// Every landmark by its words, sorted. It is made only if something has moved.
    std::vector<std::pair<std::uint64_t, Site>> by_words_;
    /// By scene. Each is made when it is first read through.
    std::vector<std::optional<std::vector<Sketched>>> sketches_;
};

}  // namespace katari
