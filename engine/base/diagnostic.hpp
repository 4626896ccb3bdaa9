#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

/// How Katari reports what is wrong. There are three kinds of failure:
///
/// - A mistake in an author's text is a value, so that one run can report them all. A parser adds a `Fault` at a byte
///   offset, and a `LineMap` turns that into a `Diagnostic` with a file, a line and an excerpt.
/// - A failure that ends the job at hand, such as an unreadable file, is thrown as an `Error`.
/// - A bug in Katari fails a `KATARI_REQUIRE` (require.hpp).
///
/// The rest of `base` is small, independent parts that every module may use: geometry, colour and bitmaps; time; typed
/// indices; Unicode, languages and names; containers whose copies share storage; and threads.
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

/// A place in a file. Lines and columns count from 1, and a column counts characters. Line 0 stands for a whole file.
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
    std::vector<std::size_t> route;  ///< The picks for `--choose`.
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
    /// The offset of `position`, or the nearest one if the text has no such position.
    std::size_t offset(Position position) const;
    /// Gives `fault` its file, its position and an excerpt of its line.
    Diagnostic locate(Fault fault) const;

private:
    std::size_t characters_before(std::size_t offset) const;

    std::string file_;
    std::string_view text_;
    std::vector<std::uint32_t> line_starts_;
    /// The count of characters before every 256th byte, so that a column is quick to find even in a very long line.
    std::vector<std::size_t> checkpoints_;
};

/// A failure that the user can act on. Its message is a whole sentence for them.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

bool has_errors(std::span<const Diagnostic> diagnostics);

std::string_view to_string(Severity severity);

/// The options of `katari run`, quoted for a shell.
std::string to_string(const Replay& replay);

/// `file:line:column: error: message`.
std::string headline(const Diagnostic& diagnostic);

inline constexpr std::size_t most_diagnostics_shown = 30;
/// The first few diagnostics, each with its source line, caret and hint, and a count of the rest.
std::string format_for_terminal(std::span<const Diagnostic> diagnostics);

}  // namespace katari
