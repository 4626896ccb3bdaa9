#pragma once

#include <filesystem>
#include <span>

#include "base/diagnostic.hpp"
#include "vfs/files.hpp"

namespace katari {

/// The exit status.
enum class Status : std::uint8_t {
    success = 0,
    faulty = 1,       ///< The story has errors, or the command failed.
    usage_error = 2,  ///< The arguments were wrong.
};

enum class Format : bool { text, json };

/// Writes to standard output. Throws `Error` if it cannot.
void print(std::string_view text);
/// Flushes standard output. Throws `Error` if it cannot.
void flush_output();

/// Writes a command's whole result to `file`, or with none to standard output.
void write_result(std::string_view text, const std::optional<std::filesystem::path>& file);

/// Prints `diagnostics` as the result of a command.
void print_diagnostics(std::span<const Diagnostic> diagnostics, Format format);

/// Prints `errors` as the reason that a command has stopped: as text on standard error, or as JSON on standard output.
/// Gives whether there were any.
bool print_errors(std::span<const Diagnostic> errors, Format format = Format::text);
/// Calls `print_errors` on just the errors among `diagnostics`, each with its source line from the story's `files`.
bool report_errors(std::vector<Diagnostic> diagnostics, const Files& files, Format format = Format::text);

}  // namespace katari
