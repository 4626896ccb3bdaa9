#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace katari {

enum class Severity : std::uint8_t { error, warning, note };

/// A mistake in some text, as the code that reads the text sees it: at a byte, in no particular file.
struct Fault {
    std::string_view code;  ///< A string literal. docs/diagnostics.md lists them.
    std::size_t offset = 0;
    std::string message;
    std::string hint;
    Severity severity = Severity::error;
};

/// Both count from 1, and a column counts characters. Line 0 stands for a whole file.
struct Position {
    std::uint32_t line = 0;
    std::uint32_t column = 0;

    bool operator==(const Position&) const = default;
};

/// Replaces the text from `start` up to `end`.
struct Correction {
    Position start;
    Position end;
    std::string text;
};

/// The options of `katari run` that lead to a fault.
struct Replay {
    std::vector<std::size_t> route;
    std::vector<std::string> answers;
    std::uint64_t seed = 0;
    std::string language;  ///< Empty for the story's own.
};

/// A mistake as its author is told of it.
struct Diagnostic {
    Severity severity = Severity::error;
    std::string_view code;
    std::string file;
    Position position;
    std::string message;
    std::string hint;
    std::string excerpt;          ///< The source line, cut to a readable length around the mistake.
    std::size_t caret = 0;        ///< The byte of `excerpt` at which the mistake is.
    std::vector<Correction> fix;  ///< What `check --fix` would do about it.
    std::optional<Replay> replay;
};

/// Finds lines and columns in a text that outlives it.
class LineMap {
public:
    LineMap(std::string file, std::string_view text);

    Position position(std::size_t offset) const;
    /// The nearest offset, if the text has no such position.
    std::size_t offset(Position position) const;
    Diagnostic locate(Fault fault) const;

private:
    std::size_t characters_before(std::size_t offset) const;

    std::string file_;
    std::string_view text_;
    std::vector<std::uint32_t> line_starts_;
    /// Running counts of characters, so that a column is quick to find even if the file is one long line.
    std::vector<std::size_t> milestones_;
};

/// A failure that the user can act on. Its message is a whole sentence for them.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

bool has_errors(std::span<const Diagnostic> diagnostics);

std::string_view to_string(Severity severity);

/// As a shell would want it.
std::string to_string(const Replay& replay);

/// `file:line:column: error: message`.
std::string headline(const Diagnostic& diagnostic);

inline constexpr std::size_t most_diagnostics_shown = 30;
/// The first few diagnostics, each with its source line, caret and hint, and a count of the rest.
std::string format_for_terminal(std::span<const Diagnostic> diagnostics);

}  // namespace katari
