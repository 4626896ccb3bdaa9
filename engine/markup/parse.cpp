#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

#include "base/limits.hpp"
#include "base/unicode.hpp"
#include "expr/tokens.hpp"
#include "markup/delimiters.hpp"
#include "markup/markup.hpp"
#include "markup/tags.hpp"

namespace katari {
namespace {

/// The bytes that may start markup. It is a table because every byte of a story is looked up in it.
constexpr auto special_bytes = [] {
    std::array<bool, 256> table{};
    for (const unsigned char byte : std::string_view("%*#[{\\")) table[byte] = true;
    return table;
}();

constexpr bool is_special(char byte) {
    return special_bytes[static_cast<unsigned char>(byte)];
}

MarkupPiece::Kind kind_of_piece(char first_byte) {
    if (first_byte == '[') return MarkupPiece::Kind::tag;
    return first_byte == '{' ? MarkupPiece::Kind::value : MarkupPiece::Kind::delimiter;
}

/// Each `read` function takes what starts at an offset into the source, and gives the offset after it.
class Parser {
public:
    Parser(std::string_view source, const Vocabulary& vocabulary, const Scope& scope, std::vector<Fault>& faults)
        : source_(source),
          vocabulary_(vocabulary),
          scope_(scope),
          builder_(faults),
          delimiters_(source, vocabulary, builder_) {}

    Markup parse(std::vector<MarkupPiece>* pieces) {
        for (std::size_t at = 0; at < source_.size();) {
            const std::size_t text_before = builder_.text_size();
            const std::size_t start = at;
            at = read(start);
            if (pieces == nullptr) continue;
            const bool was_text = source_[start] == '\\' || builder_.text_size() - text_before == at - start;
            if (!was_text) pieces->push_back({kind_of_piece(source_[start]), start, at});
        }
        Markup markup = builder_.finish();
        if (markup.text != source_) markup.source = source_;
        return markup;
    }

private:
    std::size_t read(std::size_t at) {
        const char first = source_[at];
        if (first == '%' || first == '*' || first == '#') return read_delimiter(at);
        if (first == '{') return read_value(at);
        if (first == '[' && starts_tag(source_, at)) return read_tag(at);
        const bool is_escape = first == '\\' && at + 1 < source_.size() && is_special(source_[at + 1]);
        if (first == '\\') note_backslash(at, is_escape);
        return read_text(is_escape ? at + 1 : at);
    }

    /// `\\server\share` doubles one backslash and not the other, so it cannot be told whether the pair is an escape.
    void note_backslash(std::size_t at, bool is_escape) {
        if (is_escape && source_[at + 1] == '\\' && is_letter(character_at(source_, at + 2))) doubled_backslash_ = at;
        if (is_escape || !doubled_backslash_ || source_.find(' ', *doubled_backslash_) < at) return;
        builder_.report({"stray-sign", *doubled_backslash_, "`\\\\` shows one backslash, but this path may mean two",
                         "Double every backslash in it, as in `\\\\\\\\server\\\\share`."});
        doubled_backslash_.reset();
    }

    std::size_t read_delimiter(std::size_t at) {
        const std::size_t end = delimiters_.read(at, before_, source_[at] == '%' && is_number_value(at + 1));
        before_ = 0;
        return end;
    }

    /// Takes the character at `at`, whatever it is, and those after it up to the next special one.
    std::size_t read_text(std::size_t at) {
        std::size_t end = at + 1;
        while (end < source_.size() && !is_special(source_[end])) ++end;
        builder_.add_text(source_.substr(at, end - at));
        before_ = character_before(source_, end);
        return end;
    }

    std::size_t read_tag(std::size_t at) {
        const auto written = split_tag(source_, at);
        if (!written) {
            builder_.report(
                {"unclosed-tag", at, "this tag has no `]`", "Add it, or write `\\[` for the bracket itself."});
            return read_text(at);
        }
        apply_tag(*written, vocabulary_, scope_, builder_);
        before_ = 0;
        return written->end;
    }

    /// The `}` that closes the value at `at`, or else the end.
    Token value_closer(std::size_t at) const {
        Token last = next_token(source_, at + 1);
        while (last.kind != Token::Kind::end && last.spelling != "}") last = next_token(source_, last.end());
        return last;
    }

    /// The tag that a value such as `{i}` or `{/b}` would be in Ren'Py.
    std::optional<std::string> tag_in_braces(std::string_view braced) const {
        const std::string_view inside = braced.substr(1, braced.size() - 2);
        const std::string_view name = inside.substr(0, inside.find('=')).substr(inside.starts_with('/') ? 1 : 0);
        if (name == "w" || name == "p") return inside == name ? "[wait]" : "[pause 0.5]";
        if (name == "nw") return "[next]";
        if (vocabulary_.tags.find(name) == nullptr) return std::nullopt;
        std::string tag = fmt::format("[{}]", inside);
        std::ranges::replace(tag, '=', ' ');
        return tag;
    }

    bool is_number_value(std::size_t at) const {
        if (character_at(source_, at) != '{') return false;
        std::vector<Fault> ignored;
        const auto value = parse_expression(source_.substr(at + 1, value_closer(at).offset - at - 1), scope_, ignored);
        return value && value->type() == Type::number;
    }

    std::size_t read_value(std::size_t at) {
        const Token last = value_closer(at);
        if (last.kind == Token::Kind::end) {
            builder_.report({"unclosed-value", at, "this `{` is never closed",
                             "Close the value with `}`, or write `\\{` for the brace itself."});
            return read_text(at);
        }
        std::vector<Fault> faults;
        auto expression = parse_expression(source_.substr(at + 1, last.offset - at - 1), scope_, faults);
        if (const auto tag = tag_in_braces(source_.substr(at, last.end() - at)); tag && !faults.empty())
            faults.front().hint = fmt::format("Tags go in square brackets: write `{}`.", *tag);
        builder_.report(std::move(faults), at + 1);
        // A number counts as a digit to a delimiter after it, so that `{discount}%.` reads as `50%.` does.
        before_ = expression && expression->type() == Type::number ? '0' : 0;
        if (expression) {
            builder_.add_value(std::move(*expression), at);
        } else {
            builder_.add_text(source_.substr(at, last.end() - at));
        }
        return last.end();
    }

    std::string_view source_;
    const Vocabulary& vocabulary_;
    const Scope& scope_;
    MarkupBuilder builder_;
    DelimiterReader delimiters_;
    char32_t before_ = 0;                           ///< The character of text just read, or 0 after markup.
    std::optional<std::size_t> doubled_backslash_;  ///< The last that a letter followed.
};

}  // namespace

Markup parse_markup(std::string_view source, const Vocabulary& vocabulary, const Scope& scope,
                    std::vector<Fault>& faults, std::vector<MarkupPiece>* pieces) {
    if (source.size() > limits::line_characters && count_characters(source) > limits::line_characters) {
        faults.push_back({"limit", 0,
                          fmt::format("this line is longer than the limit of {} characters", limits::line_characters),
                          "Split it into several lines."});
        return {};
    }
    return Parser(source, vocabulary, scope, faults).parse(pieces);
}

std::vector<Fault> find_commands(const Markup& markup, std::string_view what) {
    std::vector<Fault> faults;
    for (const Mark& mark : markup.marks) {
        if (!std::holds_alternative<GiveCommand>(mark.what)) continue;
        faults.push_back({"stray-tag", mark.source_offset, fmt::format("this tag works in a line, but not in {}", what),
                          "Move it to a line, or write `\\[` for the bracket itself."});
    }
    return faults;
}

std::vector<Tag> parse_style(std::string_view source, const Vocabulary& vocabulary, std::vector<Fault>& faults) {
    std::vector<Tag> style;
    for (std::size_t at = source.find_first_not_of(' '); at < source.size(); at = source.find_first_not_of(' ', at)) {
        const auto written = starts_tag(source, at) ? split_tag(source, at) : std::nullopt;
        const bool opens = written && !written->closing;
        const std::vector<Tag> tags = opens ? interpret(*written, vocabulary, faults) : std::vector<Tag>{};
        if (!opens || (!tags.empty() && (is_command(tags[0].kind) || tags[0].kind == TagKind::icon))) {
            faults.push_back(
                {"bad-style", at, "a style holds only tags that open spans", "For example: `'[i][color #9AA4B8]'`."});
            break;
        }
        style.insert(style.end(), tags.begin(), tags.end());
        at = written->end;
    }
    return style;
}

}  // namespace katari
