#include "stage/stage_view.hpp"

#include "story/forecast.hpp"

namespace katari {
namespace {

std::optional<Phrase> phrase_of(Mode mode) {
    switch (mode) {
        case Mode::normal: break;
        case Mode::fast_forward: return Phrase("Fast-forward");
        case Mode::skip: return Phrase("Skipping");
        case Mode::jump: return Phrase("Jumping");
        case Mode::automatic: return Phrase("Auto");
    }
    return std::nullopt;
}

std::optional<Phrase> phrase_of(StopReason reason) {
    switch (reason) {
        case StopReason::none: break;
        case StopReason::new_line: return Phrase("Stopped at a line you have not read");
        case StopReason::choice: return Phrase("Stopped at a choice");
        case StopReason::question: return Phrase("Stopped at a question");
        case StopReason::endless: return Phrase("Stopped: the story goes round and round");
        case StopReason::end: return Phrase("Stopped at the end");
    }
    return std::nullopt;
}

}  // namespace

StageView::StageView(const PlayContext& context, Graphics& graphics, const Playthrough& playthrough)
    : story_(context.story),
      playthrough_(playthrough),
      presentation_(context.presentation()),
      graphics_(graphics),
      timers_(context.preferences.timers),
      pictures_(story_, context.theme),
      scene_(story_, context.theme, presentation_.motion),
      box_(presentation_),
      controls_(presentation_),
      badge_(presentation_) {}

void StageView::follow(Seconds now) {
    if (revision_ == playthrough_.revision()) return;
    revision_ = playthrough_.revision();
    prepared_ = false;
    const StoryState& state = playthrough_.state();
    const Seconds began = playthrough_.moment_began();
    scene_.show(state, began);
    if (const LiveLine* line = playthrough_.line(); line != nullptr && state.line) {
        box_.show(*line, state.line->speaker ? &story_.speakers[*state.line->speaker] : nullptr, state.line->name);
    } else {
        box_.clear();
    }
    follow_offer(state);

    card_.reset();
    if (state.moment == Moment::end)
        card_.emplace(end_card_text(state.ending ? state.translation.ending(*state.ending) : "", presentation_),
                      presentation_, began, never);
    if (std::holds_alternative<step::Card>(story_.at(state.place).action)) {
        card_.emplace(state.caption, presentation_, began, began + state.interlude.length);
    }
    follow_opacity(now);
}

void StageView::follow_offer(const StoryState& state) {
    const Theme& theme = presentation_.theme;
    const Seconds began = playthrough_.moment_began();
    menu_.reset();
    question_.reset();
    if (const auto* ask = std::get_if<step::Ask>(&story_.at(state.place).action)) {
        const std::string standing =
            state.translation.write(state.memory.variables[ask->variable], ask->variable, ask->prompt, story_);
        question_.emplace(state.caption, standing, menu_area(), presentation_, began);
    }
    if (!playthrough_.is_offering()) return;
    std::vector<OfferedOption> options = state.options;
    // With timers off, silence must still be something that the player can choose.
    if (!timers_ && choice_on_offer(story_, state)->timeout != never && !option_on_timeout(story_, state))
        options.push_back({0, {"…"}});
    menu_.emplace(options, menu_area(), state.moment == Moment::line ? theme.interrupt.buttons : theme.choices.buttons,
                  presentation_, began);
}

void StageView::follow_opacity(Seconds now) {
    const StoryState& state = playthrough_.state();
    const bool changes_scene = card_ || std::holds_alternative<step::SetBackdrop>(story_.at(state.place).action);
    box_is_stale_ =
        state.moment == Moment::interlude && (box_is_stale_ || changes_scene || box_.layout().kind == Layout::bubble);
    opacity_.aim_at(hidden_ || card_ ? 0 : 1, now);
    box_opacity_.aim_at(box_is_stale_ ? 0 : 1, now);
}

Rect StageView::menu_area() const {
    return room_for_options(box_.layout(), presentation_.theme,
                            playthrough_.line() != nullptr ? std::optional(box_.text_bottom()) : std::nullopt);
}

/// Where the box shows the face of the line's speaker. Empty if it does not.
Rect StageView::portrait_frame(const StoryState& state) const {
    if (!state.line || !state.line->speaker) return {};
    const bool in_box = story_.speakers[*state.line->speaker].in_box;
    return BoxLayout::of(presentation_.theme, state.line->layout, false, in_box).portrait;
}

void StageView::show_mode(const event::ModeChanged& change, Seconds now) {
    if (const auto reason = phrase_of(change.reason)) {
        notify(*reason, now);
    } else if (const auto mode = phrase_of(change.mode)) {
        badge_.show(presentation_.say(*mode), now);
    } else {
        badge_.hide(now);
    }
    controls_.set_mode(change.mode, now);
}

void StageView::notify(Phrase message, Seconds now) {
    badge_.show_briefly(presentation_.say(message), now);
}

void StageView::show_only(Parts parts) {
    parts_ = parts;
    controls_.remove_buttons();
}

void StageView::set_hidden(bool hidden, Seconds now) {
    hidden_ = hidden && playthrough_.state().moment != Moment::end;
    follow_opacity(now);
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
    const float opacity = frame.read(opacity_);
    if (parts_ != Parts::words)
        scene_.draw(playthrough_.line() != nullptr ? playthrough_.line()->commands_given() : 0, frame);
    controls_.draw(opacity, frame);
    box_.draw(playthrough_.prompting(), opacity * frame.read(box_opacity_), frame);
    if (menu_) menu_->draw(opacity, playthrough_.offer_ends(), frame);
    if (question_) question_->draw(opacity, frame);
    if (card_ && (parts_ == Parts::all || playthrough_.state().moment != Moment::end)) card_->draw(frame);
    scene_.draw_flash(frame);
    badge_.draw(paint_context(), frame);
    if (parts_ != Parts::words) draw_letterbox(frame);
    return frame.deadline;
}

void StageView::prepare(bool everything) {
    everything |= graphics_.atlas.crowded();
    if (everything) graphics_.atlas.clear();
    const PaintContext paint = paint_context();
    const StoryState& state = playthrough_.state();
    look_ahead();

    pictures_.start();
    scene_.prepare(state, pictures_, paint);
    const auto speaker = state.line ? state.line->speaker : std::nullopt;
    // A bubble whose speaker has just left stays where it was while it fades.
    if (const Rect bounds = speaker ? scene_.bounds_of(*speaker, viewport_) : Rect{}; !bounds.empty())
        speaker_bounds_ = bounds;
    box_.prepare(speaker_bounds_, pictures_.speaker_portraits(state, portrait_frame(state), paint), paint);
    pictures_.finish();

    if (everything) controls_.prepare(paint);
    if (menu_) menu_->prepare(paint);
    if (question_) question_->prepare(paint);
    if (card_) card_->prepare(paint);

    prepared_ = true;
}

void StageView::look_ahead() {
    Forecast ahead = forecast(story_, playthrough_.state());
    std::vector<ImageRequest> images;
    for (const StoryState& state : ahead.states)
        pictures_.add_requests(state, portrait_frame(state), viewport_, images);
    graphics_.images.expect(std::move(images));
    expected_sounds_ = std::move(ahead.sounds);
}

}  // namespace katari
