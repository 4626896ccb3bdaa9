#include "script/yaml/scalars.hpp"

#include <fmt/format.h>

#include "base/unicode.hpp"
#include "expr/value.hpp"
#include "script/yaml/lines.hpp"

namespace katari {
namespace {

constexpr std::size_t longest_key = 1000;  // yaml-cpp gives up at 1,024.

bool is_one_of(char byte, std::string_view set) {
    return set.find(byte) != std::string_view::npos;
}

bool is_quote(char byte) {
    return byte == '"' || byte == '\'';
}

bool starts_with_sign(std::string_view text, std::size_t at) {
    return is_one_of(text[at], "*%[]{},!&@`|>#\"'") || (is_one_of(text[at], "-?:") && is_gap(text, at + 1));
}

bool inside_quotes(std::string_view expression) {
    char open = 0;
    for (const char byte : expression) {
        if (is_quote(byte) && (open == 0 || open == byte)) open = open == 0 ? byte : '\0';
    }
    return open != 0;
}

/// Whether the author meant the `#` at `hash` to start a comment. In text that is shown, it is more often a colour.
bool is_comment(std::string_view text, std::size_t start, std::size_t hash, Slot slot) {
    const std::string_view before = text.substr(start, hash - start);
    if (slot == Slot::prose) return before.ends_with("  ") && is_gap(text, hash + 1);
    if (slot == Slot::label) return is_gap(text, hash + 1) || type_of(infer_value(trim(before))) != Type::text;
    if (slot == Slot::expression) return !inside_quotes(before);
    return true;
}

Fault misread_start(std::string_view text, Extent value) {
    const char sign = text[value.start];
    if (sign == '#') return {"yaml-comment", value.start, "YAML takes all of this for a comment, and reads no value"};
    if (is_quote(sign)) {
        return {"yaml-quote", value.start,
                find_closing_quote(text, value.start, value.end)
                    ? "YAML ends the text at the second quote, and cannot read what follows"
                    : "YAML takes this quote as opening a text, and would swallow the lines below to close it"};
    }
    return {"yaml-sign", value.start, fmt::format("YAML does not read a value that starts with `{}` as text", sign)};
}

/// In `'It's fine'` the outer quotes were meant as YAML's, since all the others are apostrophes.
bool is_quoted_but_for_apostrophes(std::string_view value) {
    if (value.size() < 2 || !value.starts_with('\'') || !value.ends_with('\'')) return false;
    for (std::size_t at = value.find('\'', 1); at + 1 < value.size(); at = value.find('\'', at + 1)) {
        if (!is_letter(character_before(value, at)) || !is_letter(character_at(value, at + 1))) return false;
    }
    return true;
}

void double_apostrophes(std::string_view text, Extent inside, std::vector<Edit>& edits) {
    for (std::size_t at = inside.start; at < inside.end; ++at) {
        if (text[at] == '\'') edits.push_back({at, 0, "'"});
    }
}

/// Whether the backslash at `at` is one that an author would mean as YAML's escape.
bool is_meant_escape(std::string_view text, std::size_t at) {
    const std::string_view rest = text.substr(at + 1);
    if (rest.starts_with('u') || rest.starts_with('U') || rest.starts_with('x')) {
        const std::size_t digits = rest[0] == 'x' ? 2 : rest[0] == 'u' ? 4 : 8;
        return count_hex_digits(rest.substr(1, digits)) == digits;
    }
    const bool after_drive = at >= 3 && text[at - 1] == ':' && is_ascii_letter(character_before(text, at - 1)) &&
                             !is_letter(character_before(text, at - 2));
    return is_one_of(rest[0], "\"\\/\r\n") || (is_one_of(rest[0], "nt") && !after_drive);
}

}  // namespace

std::size_t find_comment(std::string_view text, Extent part, Slot slot) {
    const std::string_view line = text.substr(0, part.end);
    for (std::size_t hash = line.find('#', part.start + 1); hash != line.npos; hash = line.find('#', hash + 1)) {
        if (is_blank(text[hash - 1]) && is_comment(text, part.start, hash, slot)) return hash;
    }
    return part.end;
}

std::optional<Fault> find_misreading(std::string_view text, Extent value, Context context) {
    if (starts_with_sign(text, value.start)) return misread_start(text, value);
    for (std::size_t at = value.start; at < value.end; ++at) {
        const char byte = text[at];
        if (byte == '#' && is_gap(text, at - 1)) {
            return Fault{"yaml-comment", at, "YAML takes this `#` for the start of a comment, and drops the rest"};
        }
        if (byte == ':' && (at + 1 == value.end || is_gap(text, at + 1))) {
            return Fault{"yaml-colon", at, "YAML takes this colon for the end of a key"};
        }
        if (context == Context::flow && is_one_of(byte, ",[]{}?")) {
            return Fault{"yaml-sign", at, fmt::format("inside brackets, YAML ends the text at this `{}`", byte)};
        }
    }
    return std::nullopt;
}

std::vector<Edit> quote(std::string_view text, Extent value) {
    std::vector<Edit> edits;
    if (is_quoted_but_for_apostrophes(value.in(text))) {
        double_apostrophes(text, {value.start + 1, value.end - 1}, edits);
    } else {
        edits.push_back({value.start, 0, "'"});
        double_apostrophes(text, value, edits);
        edits.push_back({value.end, 0, "'"});
    }
    return edits;
}

Collision mended_by_quotes(Fault fault, std::string_view text, Extent value, Slot slot) {
    Collision collision{std::move(fault), quote(text, value)};
    const std::string_view written = value.in(text);
    const bool is_list = written.starts_with('[') && written.ends_with(']') && written.find("[/") == written.npos;
    const bool is_table = written == "{}" || (written.starts_with('{') && written.ends_with('}') &&
                                              find_key(text, {value.start + 1, value.end}, Context::flow));
    if (slot != Slot::prose && (is_list || is_table)) {
        collision.remedy = Collision::Remedy::guessed;
        collision.fault.hint = "One value belongs here, and not a list or a table. If it is text, put it in quotes.";
    }
    return collision;
}

std::optional<std::size_t> find_closing_quote(std::string_view text, std::size_t start, std::size_t limit) {
    const char mark = text[start];
    for (std::size_t at = start + 1; at < limit; ++at) {
        const bool escapes = mark == '"' ? text[at] == '\\' : text.substr(at, 2) == "''";
        if (!escapes && text[at] == mark) return at + 1;
        if (escapes) ++at;
    }
    return std::nullopt;
}

std::optional<Collision> check_escapes(std::string_view text, Extent quoted, const Dialect& dialect) {
    if (text[quoted.start] != '"') return std::nullopt;
    const std::string_view through = text.substr(0, quoted.end);
    std::vector<Edit> doubled;
    bool any_meant = false;
    bool in_path = false;
    for (std::size_t at = through.find('\\', quoted.start); at != through.npos; at = through.find('\\', at + 2)) {
        // Once a backslash has been taken as text, as in `C:\new\table`, `\t` and `\n` are text too.
        const bool meant = is_meant_escape(through, at) && !(in_path && is_ascii_letter(character_at(text, at + 1)));
        any_meant |= meant;
        in_path |= !meant && is_ascii_letter(character_at(text, at + 1));
        if (!meant) doubled.push_back({at, 0, "\\"});
    }
    if (doubled.empty()) return std::nullopt;

    Collision collision{
        {"yaml-escape", doubled[0].offset, "inside double quotes, YAML takes this backslash for its own"}};
    if (any_meant || dialect.keep_quotes) {
        collision.edits = std::move(doubled);
    } else {
        collision.edits.push_back({quoted.start, 1, "'"});
        double_apostrophes(text, {quoted.start + 1, quoted.end - 1}, collision.edits);
        collision.edits.push_back({quoted.end - 1, 1, "'"});
    }
    return collision;
}

std::optional<Key> find_key(std::string_view text, Extent part, Context context) {
    const std::size_t limit = std::min(part.end, part.start + longest_key);
    if (part.start >= limit) return std::nullopt;
    if (is_quote(text[part.start])) {
        const auto closed = find_closing_quote(text, part.start, limit);
        const std::size_t colon = closed ? skip_blanks(text, *closed) : limit;
        if (colon >= limit || text[colon] != ':' || (context == Context::block && !is_gap(text, colon + 1))) return {};
        return Key{Extent{part.start + 1, closed.value_or(0) - 1}.in(text), colon + 1};
    }
    if (starts_with_sign(text, part.start)) return std::nullopt;
    for (std::size_t at = part.start; at < limit; ++at) {
        if (text[at] == ':' && is_gap(text, at + 1)) {
            return Key{Extent{part.start, drop_blanks(text, part.start, at)}.in(text), at + 1};
        }
        const bool ends = context == Context::flow && is_one_of(text[at], ",[]{}\r\n");
        if (ends || (text[at] == '#' && is_blank(text[at - 1]))) break;
    }
    return std::nullopt;
}

}  // namespace katari
