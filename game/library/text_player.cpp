#include "katari/text_player.hpp"

#include <set>
#include <utility>

#include "base/unicode.hpp"
#include "host_output.hpp"
#include "playback/live_line.hpp"
#include "reveal/apply_theme.hpp"
#include "reveal/text_painter.hpp"
#include "script/loader.hpp"
#include "story/assets.hpp"
#include "vfs/disk_files.hpp"

namespace katari {

struct TextPlayer::State {
    explicit State(TextOptions given) : options(std::move(given)) {}

    void play(Seconds now) {
        if (line) line->play(now, events);
        if (line && line->at_last_stop() && now >= line->arrival() && !std::exchange(is_whole, true))
            events.emplace_back(event::Revealed{});
        output.pass_on(events);
    }

    /// Opens those of a line's fonts that are files.
    void add_font_files(const RichText& text) {
        std::string families = theme.text.font;
        for (const Span& span : apply_theme(text, theme.text.style, theme, Motion::full).spans) {
            if (span.tag.kind == TagKind::font) families += ',' + span.tag.text();
        }
        for (const std::string& name : split_list(families)) {
            if (is_font_file(name) && !font_files.contains(name)) {
                typesetter.fonts().add_story_font(files->fetch(name), name, {&name, 1});
                font_files.insert(name);
            }
        }
    }

    TextOptions options;
    std::shared_ptr<const Files> files = std::make_shared<DiskFiles>(std::filesystem::canonical("."));
    std::set<std::string> font_files;
    Theme theme = built_in_theme(options.theme);
    Typesetter typesetter;
    HostOutput output{{.files = files}, theme};
    std::vector<Event> events;
    std::optional<LiveLine> line;
    bool is_whole = false;  ///< The line has been reported as `revealed`.
    std::optional<TextPainter> painter;
    std::pair<std::uint32_t, float> painted;  ///< The page and the scale that `painter` was made for.
};

TextPlayer::TextPlayer(const TextOptions& options) : state_(std::make_unique<State>(options)) {}
TextPlayer::TextPlayer(TextPlayer&&) noexcept = default;
TextPlayer& TextPlayer::operator=(TextPlayer&&) noexcept = default;
TextPlayer::~TextPlayer() = default;

void TextPlayer::say(std::string_view markup, double now, const Variables& values) {
    State& state = *state_;
    if (find_invalid_utf8(markup) != std::string_view::npos) throw Error("the line is not UTF-8");
    Scope scope;
    for (const auto& [name, value] : values) scope.declare(name, to_value(value));
    std::vector<Fault> faults;
    const Markup parsed = parse_markup(markup, state.theme.vocabulary, scope, faults);
    if (!faults.empty()) throw Error(format_for_terminal(std::array{LineMap("line", markup).locate(faults.front())}));
    Memory memory = fresh_memory(scope, 0);
    const RichText text = resolve(parsed, memory, {state.options.language});
    state.add_font_files(text);

    const Presentation presentation{state.theme, state.typesetter, state.options.language};
    TextBox box = presentation.text_box(state.theme.text.size);
    box.vertical = is_vertical(text, state.theme);
    box.width = std::max(1.F, state.options.width);
    box.height = static_cast<float>(std::max(1, state.options.rows)) * box.size * box.line_height;
    if (state.line) state.line->finish(Seconds(now), state.events);
    state.output.pass_on(state.events);
    state.painter.reset();
    state.line.emplace(BoxedText{{}, animate(text, state.theme.text.style, box, presentation)}, 1, Seconds(now));
    state.is_whole = false;
}

bool TextPlayer::advance(double now) {
    State& state = *state_;
    const Seconds time(now);
    state.play(time);
    if (!state.line || state.is_whole) return false;
    if (time < state.line->arrival()) {
        state.line->complete(time, state.events);
    } else {
        state.line->pass_stop(time);
    }
    state.play(time);
    return true;
}

Drawing TextPlayer::draw(double now, float x, float y, float scale) {
    State& state = *state_;
    state.play(Seconds(now));
    Drawing::State& drawing = *state.output.drawing;
    drawing.list.clear();
    if (!state.line || !(scale > 0)) return Drawing(state.output.drawing);
    const std::pair wanted(state.line->stop().page, scale);
    if (!state.painter || state.painted != wanted) {
        state.painted = wanted;
        if (drawing.graphics.atlas.crowded()) drawing.graphics.atlas.clear();
        state.painter.emplace(state.line->text(), wanted.first, scale, drawing.graphics);
    }
    state.painter->draw(state.line->at(Seconds(now)), {{x, y}, state.theme.text.color}, drawing.list);
    return Drawing(state.output.drawing);
}

std::vector<StoryEvent> TextPlayer::take_events() {
    return std::exchange(state_->output.story_events, {});
}
Sound TextPlayer::sound() const {
    return Sound(state_->output.sound);
}

}  // namespace katari
