#include "app/screens.hpp"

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

MenuItem line_item(Game& game, const SpokenLine& line) {
    MenuItem item{as_logged(line)};
    if (line.speaker) item.heading = line.name.plain();
    if (line.speaker && !game.data().settings.settings().legibility.high_contrast)
        item.heading_color = game.story().speakers[*line.speaker].color;
    if (const std::string& voice = std::get<step::Say>(game.story().at(line.place).action).voice; !voice.empty()) {
        item.value = game.say("Play voice");
        item.adjust = [&game, &voice](int) { game.emit(event::VoicePlayed{voice}); };
    }
    return item;
}

MenuItem moment_item(Game& game, const StoryState& state) {
    if (state.moment == Moment::line && state.line) return line_item(game, *state.line);
    MenuItem item{.text = state.caption, .heading = state.options.empty() ? game.say("Question") : game.say("Choice")};
    for (const OfferedOption& option : state.options) {
        if (&option != &state.options.front()) item.text.append({"  /  "});
        item.text.append(option.text);
    }
    return item;
}

}  // namespace

MenuPage backlog_screen(Game& game) {
    const History history = game.stage()->history();
    const auto item = [&game, history](std::size_t moment) {
        MenuItem made = moment_item(game, history[moment]);
        made.activate = [&game, moment] {
            game.resume_with([moment](Stage& stage, Seconds now) { stage.go_to(moment, now); });
        };
        return made;
    };
    return {"backlog", game.say("Backlog"), MenuShape::list, history.empty() ? 0 : history.present() + 1,
            item,      history.present()};
}

}  // namespace katari
