#include "story/joining.hpp"

#include "base/limits.hpp"
#include "base/unicode.hpp"

namespace katari {
namespace {

/// A row break, and then a low empty row.
RichText paragraph_break() {
    constexpr double gap = 0.4;
    return {"\n\n", {{{TagKind::size, 0, {0.0, gap}}, {ByteIndex(1), ByteIndex(2)}, true}}};
}

RichText name_in_text(const Speaker& speaker, RichText name) {
    std::vector<Tag> style{{TagKind::bold}};
    if (speaker.color) style.push_back({TagKind::color, 0, {*speaker.color}});
    if (!name.text.empty()) name.isolates = {{{}, end_index(name.text)}};
    name.text += "\u2002";
    return styled(std::move(name), style);
}

}  // namespace

void join_to_screen(const Story& story, StoryState& state, SpokenLine& line) {
    const bool joins = line.text.has(TagKind::join);
    const bool on_page = line.layout == Layout::page;
    if (!joins && !on_page) return;

    RichText screen;
    const bool keeps_last = state.line && state.line->layout == line.layout && (joins || state.page_is_open);
    if (keeps_last && count_characters(state.line->text.text) <= limits::line_characters) {
        screen = std::move(state.line->text);
        screen.commands.clear();
        if (!joins) screen.append(paragraph_break());
    }
    if (!joins && line.speaker) screen.append(name_in_text(story.speakers[*line.speaker], line.name));
    line.fresh = end_index(screen.text);
    line.continues = joins && keeps_last;
    if (!joins) screen.commands.push_back({{TagKind::join}, line.fresh});
    screen.append(line.text);
    line.text = std::move(screen);
}

}  // namespace katari
