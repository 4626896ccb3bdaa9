#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/index.hpp"
#include "expr/value.hpp"

/// A line with its markup resolved: plain text, spans that style ranges of it, and commands at points in it.
namespace katari {

enum class TagKind : std::uint8_t {
    // Spans that the layout reads.
    bold,
    italic,
    size,
    font,
    language,
    ruby,
    icon,
    align,
    vertical,
    // Spans that paint or pace the text.
    underline,
    strike,
    color,
    outline,
    shadow,
    emphasis,
    speed,
    reveal,
    // Commands, which happen at a point.
    line_break,
    pause,
    wait,
    sound,
    event,
    face,
    next,
    join,
    // Defined by the theme.
    effect,
    entrance,
    exit,
};

/// Whether a span of this kind bears on which font, or which size of it, draws the text.
constexpr bool affects_font(TagKind kind) {
    using enum TagKind;
    return kind == bold || kind == italic || kind == size || kind == font || kind == language || kind == ruby ||
           kind == icon;
}

/// Whether it happens at a point, rather than covering a span.
constexpr bool is_command(TagKind kind) {
    using enum TagKind;
    return kind == line_break || kind == pause || kind == wait || kind == sound || kind == event || kind == face ||
           kind == next || kind == join;
}

/// Whether `Tag::effect` says which of the theme's effects it is.
constexpr bool is_theme_effect(TagKind kind) {
    return kind == TagKind::effect || kind == TagKind::entrance || kind == TagKind::exit;
}

/// A tag with every argument filled in, in the order of its signature's parameters.
struct Tag {
    TagKind kind = TagKind::bold;
    std::uint16_t effect = 0;  ///< For the theme's kinds, which of the theme's effects.
    std::vector<Value> arguments;

    float number(std::size_t index = 0) const { return static_cast<float>(std::get<double>(arguments[index])); }
    Color color(std::size_t index = 0) const { return std::get<Color>(arguments[index]); }
    const std::string& text(std::size_t index = 0) const { return std::get<std::string>(arguments[index]); }
    /// An argument that is one of its parameter's `words`, as an `Align` or a `RevealUnit`.
    template <class Word>
    Word word(std::size_t index = 0) const {
        return static_cast<Word>(static_cast<int>(number(index)));
    }

    bool operator==(const Tag&) const = default;
};

/// `start` is the side that the row's own script begins on. The numbers of this and of `RevealUnit` are the positions
/// of their words in the signatures of `[align]` and `[reveal]`.
enum class Align : std::uint8_t { start = 0, left = 1, center = 2, right = 3, end = 4 };
enum class RevealUnit : std::uint8_t { character = 0, word = 1, line = 2 };

struct Span {
    Tag tag;
    ByteRange bytes;
    bool implied = false;  ///< It comes from the theme or the speaker, and is not written in the line.

    bool operator==(const Span&) const = default;
};

struct Command {
    Tag tag;
    ByteIndex at;

    bool operator==(const Command&) const = default;
};

/// Stands in the text for an `[icon]`.
inline constexpr std::string_view icon_placeholder = "\uFFFC";

/// Text as it will be shown, with no markup left in it. Spans may overlap; they are in the order
/// they open, so of two that disagree the later is the inner one, and wins.
struct RichText {
    std::string text;
    std::vector<Span> spans;
    std::vector<Command> commands;
    /// The texts that were put in as values, in order. Each runs its own way, and cannot turn the words round it.
    std::vector<ByteRange> isolates;

    bool has(TagKind kind) const;
    /// How many of its first `count` commands are events.
    std::size_t events_among(std::size_t count) const;
    /// Adds `more` at the end, styles and commands included.
    void append(const RichText& more);
    /// The words alone, for where there are no pictures.
    std::string plain() const;

    bool operator==(const RichText&) const = default;
};

/// Finds where to resume in an edited or translated line, so that no `[event]` is given twice or lost. Gives the count
/// of commands nearest to `about` that includes exactly `events` events, or all of them if there are too few.
std::uint32_t commands_holding(const RichText& text, std::size_t events, std::size_t about);

/// Applies `tags` to the whole of `text`. They go first, so that its own spans win over them.
RichText styled(RichText text, const std::vector<Tag>& tags);

}  // namespace katari
