#pragma once

#include <set>

#include "author/plan.hpp"
#include "story/translation.hpp"

namespace katari {

/// Which parts of a story some plan has played.
struct Coverage {
    explicit Coverage(const Story& story) : landmarks(story.landmark_count) {}

    std::vector<bool> landmarks;  ///< Lines that were shown, and options that were taken.
    std::set<std::string> endings;
};

/// Plays `plan`, which has at least one step, and adds what it plays to `coverage`. Gives its first failure, if any.
std::optional<Diagnostic> play_plan(const Story& story, const Translation& translation, const Plan& plan,
                                    Coverage& coverage);

}  // namespace katari
