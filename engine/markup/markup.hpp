#pragma once

#include <functional>
#include <variant>

#include "base/diagnostic.hpp"
#include "expr/expression.hpp"
#include "markup/rich_text.hpp"
#include "markup/vocabulary.hpp"

/// The markup of lines: delimiters such as `*this*`, `[tags]` and `{values}`. docs/markup.md gives the syntax.
///
/// A line is parsed once, at load, into `Markup`: its fixed text, with all branches side by side, and a list of marks
/// between the characters. The marks are a small program. `resolve` runs it each time the line is shown, copying text,
/// opening and closing spans, putting in values, and skipping the branches not taken. The result is `RichText`, which
/// is what layout reads. Values go in as plain text, so nothing that a player types is ever read as markup.
///
/// A `Vocabulary` says which tags there are, since a theme can add its own.
namespace katari {

struct OpenSpan {
    Tag tag;
    std::uint32_t span = 0;  ///< Its number among the line's spans, by which `CloseSpan` names it.
};

struct CloseSpan {
    std::uint32_t span = 0;
};

struct GiveCommand {
    Tag tag;
};

struct InsertValue {
    Expression expression;
};

/// The head of a set of branches, such as `[if]` or `[cycle]`. It picks one, and skips to the mark where that starts.
struct Select {
    enum class By : std::uint8_t { condition, plural, ordinal, gender, cycle, sequence, shuffle };

    struct Branch {
        std::string key;  ///< The argument of `[case]`, folded. An `[if]` has the one key "true".
        std::uint32_t target = 0;
    };

    By by = By::condition;
    Expression subject;  ///< What picks the branch. Empty if it `varies`.
    std::vector<Branch> branches;
    std::uint32_t otherwise = 0;  ///< The `[else]`, or the end.

    /// Whether it takes its branches in turn, on each showing of the line.
    bool varies() const { return by == By::cycle || by == By::sequence || by == By::shuffle; }
};

struct BranchingTag {
    std::string_view name;
    Select::By by;
};

inline constexpr std::array branching_tags{
    BranchingTag{"if", Select::By::condition},    BranchingTag{"plural", Select::By::plural},
    BranchingTag{"ordinal", Select::By::ordinal}, BranchingTag{"gender", Select::By::gender},
    BranchingTag{"cycle", Select::By::cycle},     BranchingTag{"sequence", Select::By::sequence},
    BranchingTag{"shuffle", Select::By::shuffle},
};

/// Ends a branch, by going on from the mark `target`.
struct SkipTo {
    std::uint32_t target = 0;
};

/// Marks the place in the text that a `Select` or a `SkipTo` goes to. It does nothing itself.
struct SkipTarget {};

/// Something that happens between two characters of the line's fixed text.
struct Mark {
    ByteIndex at;
    std::uint32_t source_offset = 0;
    std::variant<OpenSpan, CloseSpan, GiveCommand, InsertValue, Select, SkipTo, SkipTarget> what;

    /// The tag of a span or command; null for other marks.
    const Tag* tag() const;
};

struct Markup {
    std::string text;
    std::vector<Mark> marks;
    std::string source;  ///< The line as its author wrote it. Empty if that is the same as `text`.

    std::string_view written() const { return source.empty() ? text : source; }
    /// The line for a person to read in a list. That is `text`, unless it has values or branches: `text` leaves out the
    /// first and runs the second together, so then it is the source.
    std::string_view readable() const;
    /// Whether it depends on how often it has been shown.
    bool varies() const;
};

/// A stretch of a line's source that is markup and not text.
struct MarkupPiece {
    enum class Kind : std::uint8_t { delimiter, tag, value };

    Kind kind = Kind::delimiter;
    std::size_t start = 0;
    std::size_t end = 0;
};

/// Adds every fault that it finds, at offsets into `source`. A result with faults must not be resolved.
Markup parse_markup(std::string_view source, const Vocabulary& vocabulary, const Scope& scope,
                    std::vector<Fault>& faults, std::vector<MarkupPiece>* pieces = nullptr);
/// A fault for each command, such as `[pause]`, in text that appears all at once and so can have none. `what` names
/// that text in the message.
std::vector<Fault> find_commands(const Markup& markup, std::string_view what);

/// Reads opening tags with no text, as in `[i][color #999]`: the form in which a theme gives a style.
std::vector<Tag> parse_style(std::string_view source, const Vocabulary& vocabulary, std::vector<Fault>& faults);

/// What a line may depend on, besides the story's memory.
struct ResolveContext {
    std::string_view language;
    std::uint32_t times_shown = 0;  ///< Before now. Text that varies takes its turn by this.
    std::uint64_t seed = 0;         ///< For `[shuffle]`.
    /// Puts a value into the player's language. Without it, values are written as a story's source has them.
    std::function<std::string(const Value&, std::optional<std::size_t> variable)> write_value;
};

/// The line as it is shown now, with its branches chosen and its values put in. Throws `EvaluationError`.
RichText resolve(const Markup& markup, Memory& memory, const ResolveContext& context = {});

/// A hash of the branches that `resolve` would take; 0 if the line has none. Throws `EvaluationError`.
std::uint64_t branches_taken(const Markup& markup, Memory& memory, const ResolveContext& context);

/// The mark that `select` goes on from when its subject is `value`.
std::uint32_t branch_for(const Select& select, const Value& value, std::string_view language);

/// The line with the longest of each set of branches, and whatever values `memory` can give.
RichText longest_text(const Markup& markup, Memory& memory);
/// All the fixed text, with every branch and no values: what a checker can know without playing.
RichText fixed_text(const Markup& markup);

}  // namespace katari
