#pragma once

#include "store/stored_file.hpp"
#include "story/history.hpp"

/// A play-through as text. docs/player-data.md describes the format.
namespace katari {

inline constexpr StoredKind save_kind{"save", 1};

/// What a slot shows.
struct SaveSummary {
    std::int64_t time = 0;  ///< Seconds since 1970.
    std::string line;
};

inline constexpr Phrase place_is_gone_notice =
    "The story has changed since this save, so it resumes at the nearest safe place";

struct LoadedSave {
    History history;
    bool place_is_gone = false;  ///< If so, it resumes at the nearest safe one.
};

/// `history` up to its present, which must exist. Any thread may call it.
std::string write_save(const Story& story, const History& history, std::int64_t time);

/// These throw `Error` unless all of `body` makes sense, and then have changed nothing.
SaveSummary summarise_save(std::string_view body);
/// `memory` gives the values of the variables that the save does not have, and of the lasting ones.
LoadedSave read_save(const Story& story, std::string_view body, const Memory& memory,
                     const Translation& translation = {});

}  // namespace katari
