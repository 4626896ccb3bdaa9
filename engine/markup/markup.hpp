#pragma once

#include <variant>

#include "base/diagnostic.hpp"
#include "expr/expression.hpp"
#include "markup/rich_text.hpp"
#include "markup/vocabulary.hpp"

/// A line is parsed once, at load, into `Markup`. Each time it is shown, `resolve` settles its
/// conditions and puts in its values as plain text, so nothing a player types is ever read as markup.
namespace katari {

struct OpenSpan {
    Tag tag;
    std::uint32_t span = 0;  ///< Numbers the spans of a line.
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

/// Goes on from one of several branches, leaving out the text before it.
struct Select {
    /// In the order of `branching_tags`.
    enum class By : std::uint8_t { condition, plural, ordinal, gender, cycle, sequence, shuffle };

    struct Branch {
        std::string key;  ///< What `[case]` gave, folded.
        std::uint32_t target = 0;
    };

    By by = By::condition;
    Expression subject;
    std::vector<Branch> branches;
    std::uint32_t otherwise = 0;  ///< The `[else]`, or the end.

    /// Whether it takes its branches in turn, on each showing of the line.
    bool varies() const { return by >= By::cycle; }
};

inline constexpr std::array<std::string_view, 7> branching_tags{"if",    "plural",   "ordinal", "gender",
                                                                "cycle", "sequence", "shuffle"};

/// Ends a branch, by going on from the mark `target`.
struct SkipTo {
    std::uint32_t target = 0;
};

/// Where a skip lands.
struct Landing {};

/// Something that happens between two characters of the line's fixed text.
struct Mark {
    ByteIndex at;
    std::uint32_t source_offset = 0;
    std::variant<OpenSpan, CloseSpan, GiveCommand, InsertValue, Select, SkipTo, Landing> what;

    /// The tag of a span or command; null for other marks.
    const Tag* tag() const;
};

struct Markup {
    std::string text;
    std::vector<Mark> marks;
    std::string source;  ///< Empty if it is just `text`.

    std::string_view written() const { return source.empty() ? text : source; }
    /// Its text; or, since that would leave out its values and run its branches together, as it was written.
    std::string_view readable() const;
    /// Whether it depends on how often it has been shown.
    bool varies() const;
};

/// A stretch of a line's source that is markup and not text.
struct MarkupPiece {
    enum class Kind : std::uint8_t { sign, tag, value };

    Kind kind = Kind::sign;
    std::size_t start = 0;
    std::size_t end = 0;
};

/// Adds every fault that it finds, at offsets into `source`. A result with faults must not be resolved.
Markup parse_markup(std::string_view source, const Vocabulary& vocabulary, const Scope& scope,
                    std::vector<Fault>& faults, std::vector<MarkupPiece>* pieces = nullptr);
/// A fault for each command, for text that appears at once. `what` names that text.
std::vector<Fault> find_commands(const Markup& markup, std::string_view what);

/// Reads opening tags with no text, as in `[i][color #999]`: the form in which a theme gives a style.
std::vector<Tag> parse_style(std::string_view source, const Vocabulary& vocabulary, std::vector<Fault>& faults);

/// What a line may depend on, besides the story's memory.
struct Occasion {
    std::string_view language;
    std::uint32_t times_shown = 0;
    std::uint64_t seed = 0;
};

/// Throws `EvaluationError`.
RichText resolve(const Markup& markup, Memory& memory, const Occasion& occasion = {});

/// The mark that `select` goes on from when its subject is `value`.
std::uint32_t branch_for(const Select& select, const Value& value, std::string_view language);

/// The line with the longest of each set of branches, and whatever values `memory` can give.
RichText longest_text(const Markup& markup, Memory& memory);
/// All the fixed text, with every branch and no values: what a checker can know without playing.
RichText fixed_text(const Markup& markup);

}  // namespace katari
