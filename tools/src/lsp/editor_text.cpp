#include "lsp/editor_text.hpp"

#include "base/unicode.hpp"
#include "script/yaml/lines.hpp"
#include "script/yaml/source_text.hpp"

namespace katari {
namespace {

std::size_t byte_of_column(std::string_view row, std::uint32_t column) {
    std::size_t at = 0;
    for (; column > 1 && at < row.size(); --column) next_character(row, at);
    return at;
}

std::size_t row_of(Position position) {
    return std::max(position.line, 1U) - 1;
}

}  // namespace

EditorText::EditorText(std::string text) : text_(SourceText(std::move(text)).text()), row_starts_{0} {
    for (std::size_t end = text_.find('\n'); end != std::string::npos; end = text_.find('\n', end + 1))
        row_starts_.push_back(end + 1);
}

std::string_view EditorText::row(std::size_t number) const {
    if (number >= row_starts_.size()) return {};
    return std::string_view(text_).substr(row_starts_[number],
                                          line_end(text_, row_starts_[number]) - row_starts_[number]);
}

std::size_t EditorText::units_before(Position position) const {
    const std::string_view text = row(row_of(position));
    return count_utf16_units(text.substr(0, byte_of_column(text, position.column)));
}

Message EditorText::point(Position position) const {
    return {{"line", row_of(position)}, {"character", units_before(position)}};
}

Message EditorText::word_range(Position start) const {
    const std::string_view text = row(row_of(start));
    Position end{start.line, start.column + 1};
    std::size_t at = byte_of_column(text, end.column);
    while (at < text.size() && is_name_character(next_character(text, at))) ++end.column;
    return range(start, end);
}

std::size_t EditorText::byte_in_row(std::size_t number, std::size_t units) const {
    const std::string_view text = row(number);
    std::size_t at = 0;
    for (std::size_t passed = 0; passed < units && at < text.size();)
        passed += next_character(text, at) > 0xFFFF ? 2 : 1;
    return at;
}

std::size_t count_utf16_units(std::string_view text) {
    // A character of four bytes takes two units.
    return count_characters(text) +
           std::ranges::count_if(text, [](char byte) { return static_cast<unsigned char>(byte) >= 0xF0; });
}

}  // namespace katari
