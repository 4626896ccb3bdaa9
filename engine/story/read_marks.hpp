#pragma once

#include <span>

#include "story/story.hpp"

namespace katari {

/// A line that has been read, with enough of its surroundings to know it again after an edit.
struct ReadMark {
    std::uint64_t id = 0;
    std::uint64_t words = 0;
    std::uint64_t words_before = 0;  ///< Of its neighbours in its scene; 0 where it has none.
    std::uint64_t words_after = 0;
};

/// Which lines of a story the player has seen whole, in any play-through. A line whose words have changed at all
/// is unread, since skipping it would pass words that the player has not seen.
class ReadMarks {
public:
    ReadMarks(const Story& story, std::span<const ReadMark> stored);

    /// `line` is the place of a `Say` step.
    bool has(Place line) const { return read_[number_of(line)]; }
    void add(Place line);
    /// Marks from a file, which may be of an earlier version of the story.
    void add_stored(std::span<const ReadMark> stored);

    /// The marks added since `forget_fresh`, which have yet to be stored.
    std::span<const ReadMark> fresh() const { return fresh_; }
    void forget_fresh() { fresh_.clear(); }

private:
    std::size_t number_of(Place line) const;

    const Story& story_;
    std::vector<bool> read_;
    std::vector<ReadMark> fresh_;
};

}  // namespace katari
