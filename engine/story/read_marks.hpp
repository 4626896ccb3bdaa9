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
/// is unread, since skipping it would pass words that the player has not seen. So is a line with branches, until the
/// branches that it is showing have been seen.
class ReadMarks {
public:
    ReadMarks(const Story& story, std::span<const ReadMark> stored);
    ReadMarks(ReadMarks&&) noexcept;
    ~ReadMarks();

    /// `line` is the place of a `Say` step, and `variant` is as in `SpokenLine`.
    bool has(Place line, std::uint64_t variant = 0) const;
    void add(Place line, std::uint64_t variant = 0);
    /// Marks from a file, which may be of an earlier version of the story.
    void add_stored(std::span<const ReadMark> stored);

    /// The marks added since `forget_fresh`, which have yet to be stored.
    std::span<const ReadMark> fresh() const { return fresh_; }
    void forget_fresh() { fresh_.clear(); }

private:
    class MovedMarks;

    bool has_line(Place line) const;
    bool may_have_moved(const step::Say& say, const ReadMark& mark) const;
    std::span<const ReadMark> stored_with(std::uint64_t words) const;
    bool is_stored(const ReadMark& mark) const;

    const Story& story_;
    std::vector<bool> added_;       ///< By the numbers of landmarks.
    std::vector<ReadMark> stored_;  ///< Sorted by their words and then their ids. It has the variants added, too.
    std::vector<ReadMark> fresh_;
    /// It takes every scene to make, so it waits for a line that needs it.
    mutable std::unique_ptr<const MovedMarks> moved_;
};

}  // namespace katari
