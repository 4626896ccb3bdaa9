#include "stage/stage_view.hpp"

namespace katari {

StageView::StageView(const Story& story, const Playthrough& playthrough, const Presentation& presentation,
                     Graphics& graphics)
    : story_(story),
      playthrough_(playthrough),
      presentation_(presentation),
      graphics_(graphics),
      backdrop_(presentation.theme.stage),
      box_(presentation),
      controls_(presentation),
      badge_(presentation) {}

void StageView::follow(Seconds now) {
    if (revision_ == playthrough_.revision()) return;
    revision_ = playthrough_.revision();
    prepared_ = false;
    const StoryState& state = playthrough_.state();
    if (const LiveLine* line = playthrough_.line(); line != nullptr && state.line) {
        box_.show(*line, state.line->speaker ? &story_.speakers[*state.line->speaker] : nullptr, state.line->name);
    }
    menu_.reset();
    if (state.moment == Moment::choice) menu_.emplace(state.options, menu_area(), presentation_, now);
    if (state.moment == Moment::end) {
        end_card_.emplace(state.ending, presentation_, now);
        presence_.aim_at(0, now);
    }
}

Rect StageView::menu_area() const {
    const Theme& theme = presentation_.theme;
    const Vec2 margin = theme.box.margin;
    const Rect box = box_.layout().panel;
    if (box_.layout().vertical)
        return {margin.x, box.y, std::max(box.x - 2 * margin.x, theme.choices.size * 8), box.height};
    const float top = margin.y * 1.7F;  // Clear of the mode badge.
    const float bottom = box.y - theme.name.size * 1.6F;
    // A box that fills the stage leaves no room, so the options go over it.
    const bool has_room = playthrough_.line() != nullptr && bottom - top >= theme.stage.size.y / 5;
    return {box.x, top, box.width, (has_room ? bottom : box.bottom()) - top};
}

void StageView::show_mode(const event::ModeChanged& change, Seconds now) {
    badge_.show(change, now);
    controls_.set_mode(change.mode, now);
    prepared_ = false;
}

void StageView::tell(std::string message, Seconds now) {
    badge_.tell(std::move(message), now);
    prepared_ = false;
}

void StageView::set_hidden(bool hidden, Seconds now) {
    if (end_card_) return;
    hidden_ = hidden;
    presence_.aim_at(hidden ? 0 : 1, now);
}

Seconds StageView::draw(Seconds now, PixelSize window, DrawList& list) {
    const Viewport viewport = Viewport::fit(presentation_.theme.stage.size, window);
    if (const bool resized = viewport != viewport_; resized || !prepared_) {
        viewport_ = viewport;
        prepare(resized);
    }
    constexpr std::size_t quads_besides_the_line = 2048;
    list.clear();
    list.reserve(box_.most_quads() + quads_besides_the_line);

    Frame frame{now, viewport_, list};
    const float presence = frame.read(presence_);
    backdrop_.draw(frame);
    controls_.draw(presence, frame);
    box_.draw(playthrough_.prompting(), presence, frame);
    if (menu_) menu_->draw(presence, frame);
    if (end_card_) end_card_->draw(frame);
    badge_.draw(frame);
    draw_letterbox(frame);
    return frame.deadline;
}

void StageView::prepare(bool everything) {
    everything |= graphics_.atlas.crowded();
    if (everything) graphics_.atlas.clear();
    const Easel easel{graphics_, viewport_};
    backdrop_.prepare(playthrough_.state().backdrop, easel);
    box_.prepare(easel);
    if (everything) controls_.prepare(easel);
    if (menu_) menu_->prepare(easel);
    if (end_card_) end_card_->prepare(easel);
    badge_.prepare(easel);
    prepared_ = true;
}

}  // namespace katari
