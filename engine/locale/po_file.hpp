#pragma once

#include <filesystem>
#include <optional>

#include "script/yaml/source_text.hpp"

namespace katari {

struct PoEntry {
    std::string context;
    std::string source;
    std::string text;
    std::string previous_source;  ///< What `text` was a translation of, if the source has changed since.
    std::string comments;         ///< The translator's.
    std::string notes;            ///< For the translator.
    std::string file;
    std::size_t line = 0;
    bool fuzzy = false;
    std::vector<std::string> flags;  ///< Any others, such as a platform's `max-length:40`.
    bool obsolete = false;
    /// Katari writes no plural entries, but keeps any that it finds: the plural source, and then each text.
    std::vector<std::string> plurals;
    std::size_t offset = 0;  ///< Of its `msgstr`, in the file that it was read from.

    /// The source that `text` is a translation of. For a fuzzy entry, that is the source before the edit.
    const std::string& translated_source() const {
        return fuzzy && !previous_source.empty() ? previous_source : source;
    }
};

struct PoFile {
    PoEntry header;
    std::vector<PoEntry> entries;
    std::vector<Diagnostic> faults;  ///< If there are any, entries may be missing.
    std::string language;            ///< As its header states it.
    /// The story that it translates, if its header says. Stories of one file each may share a folder.
    std::string story_file;
};

/// Reads a PO file. `name` is for diagnostics, and `path` is where `source` came from, if it is on disk. It is passed
/// in because its one implementation uses libgettextpo, which is under the GPL and linked by the command alone.
using PoParser = PoFile(const std::string& name, const SourceText& source,
                        const std::optional<std::filesystem::path>& path);

/// Where byte `at` of `entry.text` is in the file's `source`.
std::size_t offset_in_po(std::string_view source, const PoEntry& entry, std::size_t at);

}  // namespace katari
