#pragma once

#include <algorithm>
#include <optional>
#include <string_view>

/// Small steps over the text of a YAML file, shared by the searches for collisions.
namespace katari {

constexpr bool is_blank(char byte) {
    return byte == ' ' || byte == '\t';
}

/// Whether `at` is on a blank, at the end of a line or at the end of the text.
inline bool is_gap(std::string_view text, std::size_t at) {
    return at >= text.size() || is_blank(text[at]) || text[at] == '\n' || text[at] == '\r';
}

inline std::size_t skip_blanks(std::string_view text, std::size_t at) {
    while (at < text.size() && is_blank(text[at])) ++at;
    return at;
}

/// Moves `end` back over blanks, but not before `start`.
inline std::size_t drop_blanks(std::string_view text, std::size_t start, std::size_t end) {
    while (end > start && is_blank(text[end - 1])) --end;
    return end;
}

/// Where the line that holds `at` ends, before its LF or CRLF.
inline std::size_t line_end(std::string_view text, std::size_t at) {
    const std::size_t end = std::min(text.find('\n', at), text.size());
    return end > at && text[end - 1] == '\r' ? end - 1 : end;
}

inline bool starts_item(std::string_view text, std::size_t at) {
    return at < text.size() && text[at] == '-' && is_gap(text, at + 1);
}

/// A line that is not blank.
struct TextLine {
    std::size_t start = 0;
    std::size_t content = 0;  ///< After its indentation.
    std::size_t end = 0;

    int indent() const { return static_cast<int>(content - start); }
};

/// The first line that is not blank, from the one that starts at `start`.
inline std::optional<TextLine> first_line_from(std::string_view text, std::size_t start) {
    while (start < text.size()) {
        const TextLine line{start, skip_blanks(text, start), line_end(text, start)};
        if (line.content < line.end) return line;
        start = std::min(text.find('\n', line.end), text.size()) + 1;
    }
    return std::nullopt;
}

/// The first line that is not blank, after the one that holds `at`.
inline std::optional<TextLine> line_after(std::string_view text, std::size_t at) {
    return first_line_from(text, std::min(text.find('\n', at), text.size()) + 1);
}

/// Like `line_after`, but it passes over comments too.
inline std::optional<TextLine> content_after(std::string_view text, std::size_t at) {
    auto line = line_after(text, at);
    while (line && text[line->content] == '#') line = line_after(text, line->end);
    return line;
}

}  // namespace katari
