#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/index.hpp"
#include "expr/value.hpp"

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

/// A tag with every argument filled in, in the order of its signature's parameters.
struct Tag {
    TagKind kind = TagKind::bold;
    std::uint16_t effect = 0;  ///< For the theme's kinds, which of the theme's effects.
    std::vector<Value> arguments;

    float number(std::size_t index = 0) const { return static_cast<float>(std::get<double>(arguments[index])); }
    Color color(std::size_t index = 0) const { return std::get<Color>(arguments[index]); }
    const std::string& text(std::size_t index = 0) const { return std::get<std::string>(arguments[index]); }
    /// The argument of a parameter that lists its words, as the enumeration in the same order.
    template <class Word>
    Word word(std::size_t index = 0) const {
        return static_cast<Word>(static_cast<int>(number(index)));
    }

    bool operator==(const Tag&) const = default;
};

/// `start` is the side that the row's own script begins on.
enum class Align : std::uint8_t { start, left, center, right, end };
enum class RevealUnit : std::uint8_t { character, word, line };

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

    bool has(TagKind kind) const;
    /// How many of its first `count` commands are events.
    std::size_t events_among(std::size_t count) const;
    /// Adds `more` at the end, styles and commands included.
    void append(const RichText& more);
    /// The words alone, for where there are no pictures.
    std::string plain() const;

    bool operator==(const RichText&) const = default;
};

/// How many of `text`'s commands have been given once just `events` of its events have: the number nearest to `about`.
/// An edited or translated line may have other commands between its events, and no event may be given twice or lost.
std::uint32_t commands_holding(const RichText& text, std::size_t events, std::size_t about);

/// `tags` over the whole of `text`, beneath its own spans.
RichText styled(RichText text, const std::vector<Tag>& tags);

}  // namespace katari
