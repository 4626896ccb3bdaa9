#pragma once

#include "locale/po_file.hpp"

/// Reads and writes gettext's PO files through libgettextpo. That library is under the GPL, so this module is linked by
/// the command alone. The checker and the language server are handed `parse_po`, and a pack holds its results.
namespace katari {

/// The field of a header that holds `PoFile::story_file`.
inline constexpr const char* story_file_field = "X-Story-File";

/// The `PoParser` that libgettextpo backs. Syntax errors are in the result's `faults`.
PoFile parse_po(const std::string& name, const SourceText& source, const std::optional<std::filesystem::path>& path);

/// Sets a field of a header's text, unless it has a value and `replace` is false.
void set_po_field(std::string& header, const char* field, const std::string& value, bool replace);
/// Replaces the file atomically. Throws `Error`.
void write_po(const std::filesystem::path& path, const PoFile& po);

}  // namespace katari
