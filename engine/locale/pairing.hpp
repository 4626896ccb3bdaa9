#pragma once

#include "locale/po_file.hpp"
#include "markup/vocabulary.hpp"
#include "story/passages.hpp"

namespace katari {

/// The entry of a PO file that belongs to a passage.
struct Pairing {
    const PoEntry* entry = nullptr;
    bool changed = false;      ///< The passage is no longer, or may not be, what its translator saw.
    bool is_in_doubt = false;  ///< Whatever its words: it has another speaker now, or the entry may be a twin's.
};

/// What `Twin::after` holds for the passage `nth`.
std::uint32_t hash_of_passage_before(std::span<const Passage> passages, std::size_t nth);

/// One for each of `passages`, however the story has been edited since `entries` were written. No entry is used twice.
std::vector<Pairing> pair_up(const Story& story, const Vocabulary& vocabulary, std::span<const Passage> passages,
                             std::span<const PoEntry> entries);

}  // namespace katari
