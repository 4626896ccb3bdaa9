#include "markup/delimiters.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/unicode.hpp"

namespace katari {
namespace {

constexpr std::size_t color_digits = 8;

bool is_upper(char byte) {
    return byte >= 'A' && byte <= 'Z';
}

bool is_lower(char byte) {
    return byte >= 'a' && byte <= 'z';
}

bool in_one_case(std::string_view text) {
    return std::ranges::none_of(text, is_upper) || std::ranges::none_of(text, is_lower);
}

/// In `FF0000DANGER`, `DA` is far likelier the start of a word than an opacity.
bool opacity_starts_a_word(std::string_view digits_and_text) {
    const std::string_view word = digits_and_text.substr(color_digits - 2, 4);
    return word.size() == 4 && fold(word.substr(0, 2)) != "ff" &&
           (std::ranges::all_of(word, is_upper) || std::ranges::all_of(word, is_lower));
}

bool has_unescaped(std::string_view text, std::string_view delimiter) {
    for (std::size_t at = 0; at < text.size(); at += text[at] == '\\' ? 2 : 1) {
        if (text.substr(at).starts_with(delimiter)) return true;
    }
    return false;
}

/// A letter of a script that puts spaces between words. In the others, a span often starts between two letters.
bool is_spaced_letter(char32_t character) {
    return (is_letter(character) || is_mark(character)) && !is_wide(character) && !is_unspaced(character);
}

bool is_hangul(char32_t character) {
    return character >= U'가' && character <= U'힣';
}

bool is_unspaced_letter(char32_t character) {
    return is_letter(character) && !is_spaced_letter(character);
}

/// The offset of the next `sign` from `at` on that is not escaped, or `npos`.
std::size_t find_unescaped(std::string_view text, std::size_t at, char sign) {
    for (; at < text.size(); at += text[at] == '\\' ? 2 : 1) {
        if (text[at] == sign) return at;
    }
    return std::string_view::npos;
}

}  // namespace

/// After a digit, as in `50%` or `2*3`, a delimiter is prose.
bool DelimiterReader::Delimiter::may_open() const {
    return !is_digit(before) && after != 0 && !is_space(after);
}

bool DelimiterReader::Delimiter::may_close() const {
    return !is_space(before);
}

bool DelimiterReader::Delimiter::inside_word() const {
    return is_spaced_letter(before) && is_spaced_letter(after);
}

std::size_t DelimiterReader::read(std::size_t offset, char32_t before, bool precedes_number) {
    const char kind = source_[offset];
    const std::size_t end = kind == '*' ? std::min(source_.find_first_not_of('*', offset), source_.size()) : offset + 1;
    const Delimiter delimiter{offset, end - offset, before, character_at(source_, end)};
    const bool is_curse = is_in_curse(delimiter);
    if (kind == '#' && !is_curse) return read_hash(delimiter);

    if (is_curse || delimiter.inside_word() || is_end_of_word(delimiter) ||
        (kind == '%' && is_percentage(delimiter, precedes_number))) {
        builder_.add_text(source_.substr(offset, delimiter.length));
    } else if (kind == '%') {
        read_percent(delimiter);
    } else {
        read_asterisks(delimiter);
    }
    return end;
}

/// What a span would hold that ran from `from` to the next `sign`. Nothing if that sign is more likely to open a span,
/// or to be a percentage's.
std::optional<std::string_view> DelimiterReader::text_up_to_closer(char sign, std::size_t from) const {
    const std::size_t next = find_unescaped(source_, from, sign);
    if (next == std::string_view::npos) return std::nullopt;
    const std::string_view held = source_.substr(from, next - from);
    const char32_t before = character_before(source_, next);
    const char32_t after = character_at(source_, next + 1);
    const bool opens = is_space(before) || (!is_letter(before) && (is_spaced_letter(after) || is_digit(after)));
    const bool is_percent = sign == '%' && is_digit(before) && held.find(' ') != std::string_view::npos;
    return opens || is_percent ? std::nullopt : std::optional(held);
}

/// Whether it stars out the end of a word, as in `f***!`, and has no span to close or open.
bool DelimiterReader::is_end_of_word(const Delimiter& delimiter) const {
    const std::string_view sign = source_.substr(delimiter.offset, 1);
    const std::size_t closable = (builder_.is_open(sign) ? 1 : 0) + (sign == "*" && builder_.is_open("**") ? 2 : 0);
    // Korean has spaces, but its endings follow a span with none.
    if (is_hangul(delimiter.before) && is_hangul(delimiter.after)) return closable == 0;
    if (!is_spaced_letter(delimiter.before) || is_unspaced_letter(delimiter.after)) return false;
    if (closable > 0) return delimiter.length > closable && !delimiter.may_open();
    if (!delimiter.may_open()) return false;
    // `No*!*` and `Hi*{name}*` are spans.
    const auto held = text_up_to_closer(sign.front(), delimiter.offset + delimiter.length);
    return !held || (delimiter.after != '[' && delimiter.after != '{' && held->find(' ') != std::string_view::npos);
}

/// Whether it is one of a run of symbols such as `@#$%!`. At either end of one, it may still open or close a span.
bool DelimiterReader::is_in_curse(const Delimiter& delimiter) const {
    constexpr std::string_view symbols = "!?@#$%^&*";
    const std::size_t start = source_.find_last_not_of(symbols, delimiter.offset) + 1;
    const std::size_t end = std::min(source_.find_first_not_of(symbols, delimiter.offset), source_.size());
    const std::string_view run = source_.substr(start, end - start);
    const auto has = [run](char symbol) { return run.find(symbol) != std::string_view::npos; };
    // No markup has these, but a price or a handle has one of them: `*$5*`, `%@mara%`.
    const auto strangers = std::ranges::count_if(std::string_view("@$^&"), has);
    const bool has_stray_hash = has('#') && !builder_.is_open("#") && count_hex_digits(source_.substr(end, 6)) < 6;
    const auto oddities = strangers + (has_stray_hash ? 1 : 0);
    const bool is_jumble = run.size() >= 4 && !builder_.is_open("*") && !builder_.is_open("%") &&
                           !builder_.is_open("**") && !is_digit(character_at(source_, end)) &&
                           !is_letter(character_at(source_, end));
    if (run.size() < 3 || oddities < (is_jumble ? 1 : 2)) return false;

    const std::string_view sign = source_.substr(delimiter.offset, delimiter.length);
    const std::size_t after = delimiter.offset + delimiter.length;
    if (after == end && builder_.is_open(sign)) return false;
    const bool opens =
        delimiter.offset == start && sign != "#" && text_up_to_closer(sign.front(), std::max(after, end - 1));
    return !opens;
}

/// Turkish writes `%90`, and French `90 %.`. Such a `%` opens a span only if the next one can close it.
bool DelimiterReader::is_percentage(const Delimiter& delimiter, bool precedes_number) const {
    const bool leads = (is_digit(delimiter.after) || precedes_number) && !is_letter(delimiter.before);
    const bool trails = is_space(delimiter.before) && is_punctuation(delimiter.after) &&
                        std::u32string_view(U"[{*#").find(delimiter.after) == std::u32string_view::npos;
    if (!leads && !trails) return false;
    return builder_.is_open("%") || !text_up_to_closer('%', delimiter.offset + 1);
}

void DelimiterReader::read_percent(const Delimiter& delimiter) {
    if (builder_.is_open("%") && delimiter.may_close()) {
        close("%", delimiter.offset);
    } else if (delimiter.may_open()) {
        open("%", "shake", delimiter.offset);
    } else {
        keep_as_text(delimiter);
    }
}

/// Spends the run from left to right: on closing spans, then on opening them. What is left is text.
void DelimiterReader::read_asterisks(const Delimiter& run) {
    const std::size_t end = run.offset + run.length;
    std::size_t at = run.offset;
    if (run.may_close()) {
        if (end - at >= 2 && builder_.is_open("**")) {
            close("**", at);
            at += 2;
        }
        // Within emphasis, a pair starts bold if another pair could end it, as in `*a**b**c*`.
        const bool starts_bold = end - at == 2 && run.may_open() && has_unescaped(source_.substr(end), "**");
        if (at < end && builder_.is_open("*") && !starts_bold) {
            close("*", at);
            ++at;
        }
    }
    // More than three in a row can only be prose, as in a word that is starred out.
    if (run.may_open() && end - at <= 3) {
        if (end - at >= 2) {
            open("**", "b", at);
            at += 2;
        }
        if (at < end) {
            open("*", "emphasis", at);
            ++at;
        }
    }
    if (at < end) keep_as_text({at, end - at, run.before, run.after});
}

std::size_t DelimiterReader::read_hash(const Delimiter& delimiter) {
    const std::string_view rest = source_.substr(delimiter.offset + 1);
    const std::size_t digits = count_hex_digits(rest.substr(0, color_digits));
    const bool whole_color = digits == color_digits && in_one_case(rest.substr(0, digits));
    if (builder_.is_open("#") && delimiter.may_close()) {
        close("#", delimiter.offset);
    } else if (whole_color || (digits >= 6 && has_unescaped(rest, "#"))) {
        return open_color(delimiter, whole_color ? color_digits : 6);
    } else {
        keep_as_text(delimiter);
    }
    return delimiter.offset + 1;
}

std::size_t DelimiterReader::open_color(const Delimiter& delimiter, std::size_t digits) {
    const std::string_view rest = source_.substr(delimiter.offset + 1);
    const std::string_view rgb = rest.substr(0, 6);
    if (builder_.is_open("#")) {
        builder_.report({"nested-color", delimiter.offset, "a colour starts here while another is open",
                         "Close the first colour with `#` straight after its last word."});
    } else if (digits < color_digits) {
        builder_.report({"color-digits", delimiter.offset, "a colour has eight digits, all in one letter case",
                         fmt::format("Add the opacity, as in `#{}{}`, or write `\\#` for the sign itself.", rgb,
                                     std::ranges::any_of(rgb, is_lower) ? "ff" : "FF")});
    } else if (opacity_starts_a_word(rest)) {
        builder_.report(
            {"color-digits", delimiter.offset,
             fmt::format("a colour has eight digits, and `{}` looks like the start of a word", rest.substr(6, 2)),
             fmt::format("Write `[color #{}]…[/color]`, which leaves no doubt.", rgb)});
    }
    const Color color = parse_color(source_.substr(delimiter.offset, digits + 1)).value_or(white);
    builder_.open("#", Tag{TagKind::color, 0, {color}}, delimiter.offset);
    return delimiter.offset + 1 + digits;
}

void DelimiterReader::open(std::string_view opener, std::string_view tag, std::size_t offset) {
    if (builder_.is_open(opener)) builder_.abandon(opener);
    builder_.open(opener, vocabulary_.tags.find(tag)->with_default_arguments(), offset);
}

void DelimiterReader::close(std::string_view opener, std::size_t offset) {
    if (builder_.is_empty(opener)) {
        builder_.report({"empty-span", offset, fmt::format("this `{}` closes a span with nothing in it", opener),
                         fmt::format("Write `\\{}` for the sign itself.", opener[0])});
    }
    builder_.close(opener);
    if (closed_.find(opener[0]) == std::string::npos) closed_ += opener[0];
}

void DelimiterReader::keep_as_text(const Delimiter& delimiter) {
    const char kind = source_[delimiter.offset];
    // Several in a row are the end of a word that is starred out.
    if (delimiter.length == 1 && is_letter(delimiter.before) && closed_.find(kind) != std::string::npos) {
        builder_.report(
            {"stray-sign", delimiter.offset, fmt::format("this `{}` closes nothing", kind),
             fmt::format("An earlier `{0}` already closed the span. Write `\\{0}` wherever you mean the sign "
                         "itself, as in `100\\{0}`.",
                         kind)});
    }
    builder_.add_text(source_.substr(delimiter.offset, delimiter.length));
}

}  // namespace katari
