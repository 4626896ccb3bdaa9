#pragma once

#include <ctime>

#include "replay/replay.hpp"
#include "save/stored_file.hpp"

/// A play-through as text, and back. docs/stored-formats.md describes the format.
///
/// A save holds two accounts of the same play. Its moments are states, each stored as a change from the last; they are
/// used as they are while the story is unchanged. Its journal is the whole route, which `replay` carries into a story
/// that has been edited.
namespace katari {

inline constexpr StoredKind save_kind{"save", 2};

/// What a slot shows.
struct SaveSummary {
    double time = 0;  ///< Seconds since 1970.
    std::string line;
};

/// What remains of a route that an edit has broken off.
struct UnfinishedRoute {
    Route route;
    EntryNumber first_unused = 0;
};

struct LoadedSave {
    History history;
    Nearness nearness = Nearness::same_place;
    bool was_replayed = false;
    std::shared_ptr<const UnfinishedRoute> unfinished;  ///< If the player has been set back.
};

/// Writes the saves of one story. It remembers the text of the journal's older chunks, so that saving after every line
/// does not encode the whole route each time. One thread at a time may use it.
class SaveWriter {
public:
    explicit SaveWriter(const Story& story) : story_(story) {}

    /// The body of a save of `history` up to its present, which must exist. Throws `Error` in place of giving anything
    /// that `read_save` would refuse.
    std::string write(const History& history, double time);

private:
    void append_journal(const History& history, std::string& body);

    const Story& story_;
    std::optional<SetSites> sites_;  ///< Found at the first write.
    std::vector<std::pair<Journal::Chunk, std::string>> rows_;
};

/// The time by the wall clock, as a summary has it.
double seconds_since_1970();
/// A time from `seconds_since_1970`, in the player's own zone.
std::tm local_time(double seconds);

/// These throw `Error` unless all of the save makes sense, and then have changed nothing.
SaveSummary summarise_save(std::string_view body);
LoadedSave read_save(const Story& story, const Unsealed& save, const ReplayOptions& options);

/// What to tell a player who is not where they saved; nothing if they are.
std::optional<Phrase> notice_of(Nearness nearness);

/// Replays `route` in an edited story. It serves `read_save`, and a player who goes on along an unfinished route.
LoadedSave replay_save(const Story& story, Route route, const ReplayOptions& options);

}  // namespace katari
