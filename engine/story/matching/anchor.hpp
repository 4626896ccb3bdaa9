#pragma once

#include "story/story.hpp"

namespace katari {

/// The position of a landmark in a story.
struct Site {
    Index<Scene> scene;
    Index<Landmark> landmark;

    bool operator==(const Site&) const = default;
    bool operator<(const Site& other) const {
        return scene != other.scene ? scene < other.scene : landmark < other.landmark;
    }
};

/// What is remembered of a landmark, so that it can be found again in a story that has been edited.
/// Only `kind` and `words` are essential; the more there is, the more edits it survives.
struct Anchor {
    Landmark::Kind kind = Landmark::Kind::line;
    std::uint64_t words = 0;
    /// Its neighbours' words, nearest first. A 0 marks the edge of its scene.
    std::vector<std::uint64_t> before;
    std::vector<std::uint64_t> after;

    std::string scene;
    std::size_t index = 0;  ///< Within its scene.
    std::uint64_t id = 0;   ///< If its author gave it one.
    std::size_t twins = 0;  ///< How many others in its scene have the same words.
    std::string text;       ///< As `text_of` gives it.
};

Anchor anchor_of(const Story& story, Site site);

/// The landmark of a line, choice, call or question.
Site site_of(const Story& story, Place place);
const Landmark& landmark_at(const Story& story, Site site);

/// The start of the landmark's plain text, folded. Unlike its hash, this can be compared with a rewording.
std::string text_of(const Story& story, Site site);
/// The start of a plain text, folded, as `text_of` would give it.
std::string remembered_text(std::string_view text);

}  // namespace katari
