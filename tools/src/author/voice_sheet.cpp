#include "author/voice_sheet.hpp"

#include <algorithm>
#include <utility>

#include "base/unicode.hpp"
#include "story/passages.hpp"

namespace katari {
namespace {

/// Whether a spreadsheet would take `cell`, which is folded, for a number, a time or a date such as "May 5".
bool reads_as_a_number(std::string_view cell) {
    constexpr std::string_view signs = "0123456789.,:/%$() -";
    constexpr std::string_view words =
        " january february march april may june july august september october november december am pm e";
    for (std::size_t start = cell.find_first_not_of(signs); start != std::string_view::npos;) {
        const std::string_view word = cell.substr(start, cell.find_first_of(signs, start) - start);
        if (words.find(' ' + std::string(word)) == std::string_view::npos) return false;
        start = cell.find_first_not_of(signs, start + word.size());
    }
    return std::ranges::any_of(cell, is_ascii_digit);
}

/// A quoted cell. A spreadsheet would run one that looks like a formula, and convert one that looks like a number, so
/// those get a leading apostrophe, which marks them as text.
std::string text_cell(std::string_view text) {
    const std::string plain = fold(narrowed(trim(text)));
    const bool is_formula = !plain.empty() && std::string_view("=+-@").find(plain[0]) != std::string_view::npos;
    std::string cell = is_formula || reads_as_a_number(plain) || plain == "true" || plain == "false" ? "\"'" : "\"";
    for (const char byte : text) cell.append(byte == '"' ? 2 : 1, byte);
    return cell + '"';
}

/// What an actor reads: no tags, each value as it is at the start of the story, and a slash between branches.
std::string spoken_text(const Markup& source, const Story& story, const Translation& translation) {
    const Markup& markup = translation.text(source);
    RichText spoken;
    ByteIndex copied;
    for (std::size_t nth = 0; nth < markup.marks.size(); ++nth) {
        const Mark& mark = markup.marks[nth];
        spoken.text += slice(markup.text, {std::exchange(copied, mark.at), mark.at});
        // A skip ends a branch, unless it comes straight after their head.
        const auto* skip = std::get_if<SkipTo>(&mark.what);
        if (skip != nullptr && markup.marks[skip->target].at != mark.at &&
            !std::holds_alternative<Select>(markup.marks[nth - 1].what))
            spoken.text += " / ";
        const auto* value = std::get_if<InsertValue>(&mark.what);
        if (value == nullptr) continue;
        try {
            Memory first = fresh_memory(story.scope, 0);
            spoken.text += translation.write(evaluate(value->expression, first), value->expression.variable_alone(),
                                             source, story);
        } catch (const EvaluationError&) {
            spoken.text += "…";
        }
    }
    spoken.text.append(markup.text, copied);
    return spoken.plain();
}

std::string csv_row(std::initializer_list<std::string_view> cells) {
    std::string row;
    for (const std::string_view cell : cells) row += text_cell(cell) + ',';
    row.pop_back();
    return row + "\r\n";
}

}  // namespace

std::string voice_sheet(const Story& story, const Translation& translation) {
    // Without a byte-order mark, Excel takes UTF-8 for the system's own encoding.
    std::string sheet = "\uFEFF" + csv_row({"id", "speaker", "text", "markup", "clip", "recorded", "scene", "source"});
    for (const Passage& passage : passages_of(story)) {
        if (passage.line == nullptr) continue;
        const step::Say& line = *passage.line;
        const Markup& text = translation.text(line.text);
        std::string clip = line.voice;
        if (clip.empty() && !passage.context.id.empty()) clip = "voice/" + passage.context.id + ".ogg";
        sheet +=
            csv_row({passage.context.id,
                     line.speaker ? spoken_text(story.speakers[*line.speaker].name, story, translation) : "",
                     spoken_text(line.text, story, translation), text.source, clip, line.voice.empty() ? "no" : "yes",
                     passage.context.where, std::string(passage.file) + ':' + std::to_string(passage.position.line)});
    }
    return sheet;
}

}  // namespace katari
