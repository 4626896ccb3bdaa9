#pragma once

#include "save/json_values.hpp"
#include "story/journal.hpp"

/// Journal entries as JSON. docs/stored-formats.md describes the form. Each function throws `Error`.
namespace katari {

/// The result stands alone, so that a journal can be written chunk by chunk.
StoredJson store_entries(const Story& story, std::span<const JournalEntry> entries);

/// Adds to `entries`, with scenes and variables numbered as `story` has them now.
void restore_entries(const Story& story, const StoredJson& stored, JournalEntries& entries);

}  // namespace katari
