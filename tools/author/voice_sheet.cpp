#include "author/voice_sheet.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "story/passages.hpp"

namespace katari {
namespace {

/// A spreadsheet would run a cell that starts with a sign, and make one that starts with a digit into a number or a
/// date. An apostrophe is its own mark for text.
std::string text_cell(std::string_view text) {
    const std::string plain = narrowed(trim(text));
    const bool is_formula = !plain.empty() && std::string_view("=+-@").find(plain[0]) != std::string_view::npos;
    const bool is_number = std::ranges::any_of(plain, is_ascii_digit) &&
                           plain.find_first_not_of("0123456789.,:/%$() eE-") == std::string::npos;
    std::string cell = is_formula || is_number ? "\"'" : "\"";
    for (const char byte : text) cell.append(byte == '"' ? 2 : 1, byte);
    return cell + '"';
}

std::string csv_row(std::initializer_list<std::string_view> cells) {
    std::string row;
    for (const std::string_view cell : cells) row += text_cell(cell) + ',';
    row.pop_back();
    return row + "\r\n";
}

/// An actor must see where a line varies.
std::string_view words_to_say(const Markup& line) {
    const bool varies = std::ranges::any_of(line.marks, [](const Mark& mark) {
        return std::holds_alternative<InsertValue>(mark.what) || std::holds_alternative<Select>(mark.what);
    });
    return varies ? line.written() : line.text;
}

}  // namespace

std::string voice_sheet(const Story& story, const Translation& translation) {
    // Without a byte-order mark, Excel takes UTF-8 for the system's own encoding.
    std::string sheet = "\uFEFF" + csv_row({"id", "speaker", "text", "markup", "clip", "recorded", "scene", "source"});
    for (const Passage& passage : passages_of(story)) {
        if (passage.line == nullptr) continue;
        const step::Say& line = *passage.line;
        const Markup& text = translation.text(line.text);
        const std::string clip = !line.voice.empty()          ? line.voice
                                 : passage.context.id.empty() ? ""
                                                              : "voice/" + passage.context.id + ".ogg";
        sheet += csv_row(
            {passage.context.id, line.speaker ? words_to_say(translation.text(story.speakers[*line.speaker].name)) : "",
             words_to_say(text), text.source, clip, line.voice.empty() ? "no" : "yes", passage.context.where,
             std::string(passage.file) + ':' + std::to_string(passage.position.line)});
    }
    return sheet;
}

}  // namespace katari
