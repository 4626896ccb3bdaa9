#include "screens/screens.hpp"

namespace katari {
namespace {

/// A line's own words in their styles, with nothing that turns, times or removes them.
RichText as_logged(const SpokenLine& line) {
    RichText text{line.text.text.substr(line.fresh)};
    for (Span span : line.text.spans) {
        const TagKind kind = span.tag.kind;
        if (span.bytes.end <= line.fresh || kind == TagKind::vertical || kind == TagKind::entrance ||
            kind == TagKind::exit)
            continue;
        span.bytes = {ByteIndex(std::max(span.bytes.begin, line.fresh) - line.fresh),
                      ByteIndex(span.bytes.end - line.fresh)};
        text.spans.push_back(std::move(span));
    }
    return text;
}

MenuItem line_item(const Appearance& appearance, Announcer& announcer, const SpokenLine& line) {
    MenuItem item{as_logged(line)};
    if (line.speaker) item.heading = line.name.plain();
    if (line.speaker && !appearance.settings().legibility.high_contrast)
        item.heading_color = appearance.story().speakers[*line.speaker].color;
    if (const std::string& voice = std::get<step::Say>(appearance.story().at(line.place).action).voice;
        !voice.empty()) {
        item.value = appearance.phrase("Play voice");
        item.adjust = [&announcer, &voice](int) { announcer.emit(event::VoicePlayed{voice}); };
    }
    return item;
}

MenuItem moment_item(const Appearance& appearance, Announcer& announcer, const StoryState& state) {
    if (state.moment == Moment::line && state.line) return line_item(appearance, announcer, *state.line);
    MenuItem item{.text = state.caption,
                  .heading = state.options.empty() ? appearance.phrase("Question") : appearance.phrase("Choice")};
    for (const OfferedOption& option : state.options) {
        if (&option != &state.options.front()) item.text.append({"  /  "});
        item.text.append(option.text);
    }
    return item;
}

}  // namespace

MenuPage backlog_screen(const Appearance& appearance, const History& history, Announcer& announcer,
                        GameCommands& game) {
    // The page has a copy of the history, which outlasts the stage if that is made again.
    const auto item_at = [&appearance, &announcer, &game, history](std::size_t moment) {
        MenuItem item = moment_item(appearance, announcer, history[moment]);
        item.activate = [&game, moment] {
            game.resume_with([moment](Stage& stage, Seconds now) { stage.go_to(moment, now); });
        };
        return item;
    };
    return {.name = "backlog",
            .title = appearance.phrase("Backlog"),
            .shape = MenuShape::list,
            .count = history.empty() ? 0 : history.present() + 1,
            .item = item_at,
            .focus = history.present()};
}

}  // namespace katari
