#pragma once

#include <map>
#include <set>

#include "story/story.hpp"

namespace katari {

/// The endings that a player has found, under the names that they had then.
struct EndingRecord {
    std::set<std::string> names;
    std::map<std::string, std::uint64_t> places;  ///< As `ending_place` gave them, where that is known.
};

/// A hash of what leads up to the `End` step at `place`, by which an ending is known under another name.
std::uint64_t ending_place(const Story& story, Place place);

/// The story's own names for those that have been found. One whose name has gone counts for the one that `renamed`
/// gives, or else for the only one that stands in its place or corrects its spelling.
std::set<std::string> endings_found(const Story& story, const EndingRecord& record);

}  // namespace katari
