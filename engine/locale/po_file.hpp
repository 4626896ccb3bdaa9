// gettext's PO files, through libgettextpo.
#pragma once

#include <filesystem>
#include <optional>

#include "script/source_text.hpp"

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
    bool obsolete = false;
    /// Katari writes no plural entries, but keeps any that it finds: the plural source, and then each text.
    std::vector<std::string> plurals;
    std::size_t offset = 0;  ///< Of its `msgstr`, in the file that it was read from.
};

struct PoFile {
    PoEntry header;
    std::vector<PoEntry> entries;
    std::vector<Diagnostic> faults;  ///< If there are any, entries may be missing.
};

/// `name` is for diagnostics. `path` is where `source` came from, if it is on disk.
PoFile parse_po(const std::string& name, const SourceText& source, const std::optional<std::filesystem::path>& path);
/// Where byte `at` of `entry.text` is in the file's `source`.
std::size_t offset_in_po(std::string_view source, const PoEntry& entry, std::size_t at);

/// Empty if the header's text has no such field.
std::string po_field(const std::string& header, const char* field);
/// Sets a field of a header's text, unless it has a value and `replace` is false.
void set_po_field(std::string& header, const char* field, const std::string& value, bool replace);
/// Replaces the file at once. Throws `Error`.
void write_po(const std::filesystem::path& path, const PoFile& po);

}  // namespace katari
