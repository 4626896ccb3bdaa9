#include "film/scripted_play.hpp"

#include <utility>

#include "base/match.hpp"
#include "play/story_assets.hpp"
#include "story/director.hpp"

namespace katari {
namespace {

constexpr Seconds closing{2.5};
constexpr Seconds settling{0.45};
constexpr Seconds reading_an_option{0.7};

}  // namespace

ScriptedPlay::ScriptedPlay(const ScriptedPlayOptions& options, Graphics& graphics, Listener listener)
    : story_(options.bundle.story),
      decisions_(options.decisions),
      lines_left_(options.lines),
      listener_(std::move(listener)),
      marks_(story_, {}),
      context_{story_,
               options.bundle.theme,
               *options.bundle.typesetter,
               marks_,
               sound_files(story_),
               options.preferences,
               options.start.seed,
               options.translation},
      playthrough_(context_),
      view_(context_, graphics, playthrough_) {
    view_.show_only(StageView::Parts::story);
    const StartOptions& start = options.start;
    playthrough_.begin(start_scene(story_, start), start_memory(story_, start, fresh_memory(story_.scope, start.seed)),
                       now_);
    playthrough_.toggle_auto(now_);
    step(now_);
}

void ScriptedPlay::play_until(Seconds time) {
    // A story of lines that wait for nothing must still let time pass.
    constexpr Seconds least_step{1e-4};
    while (now_ < time) {
        const Seconds due = std::min(playthrough_.deadline(), plans_.empty() ? never : plans_.begin()->first);
        step(std::min(time, std::max(due, now_ + least_step)));
    }
}

void ScriptedPlay::step(Seconds time) {
    now_ = time;
    playthrough_.update(now_);
    view_.follow(now_);
    while (!plans_.empty() && plans_.begin()->first <= now_) {
        const auto due = plans_.extract(plans_.begin());
        due.mapped()();
    }
    view_.follow(now_);
    const std::vector<Event> events = std::exchange(playthrough_.events(), {});
    if (listener_) listener_(now_, events, playthrough_.state().scenery);
    for (const Event& event : events) react(event);
}

void ScriptedPlay::react(const Event& event) {
    match(
        event, [&](const event::Choice&) { plan_pick(); }, [&](const event::Question&) { plan_answer(); },
        [&](const event::Prompt&) { stills_.push_back(now_ + settling); },
        [&](const event::Card&) { stills_.push_back(now_ + playthrough_.state().interlude.length / 2); },
        [&](const event::Line&) {
            if (!lines_left_ || *lines_left_ == 0) return;
            --*lines_left_;
            if (*lines_left_ == 0) playthrough_.wait_for_player();
        },
        [&](const event::Revealed&) {
            if (lines_left_ != 0U) return;
            playthrough_.stop_all_modes();
            end_after(closing);
        },
        [&](const event::End&) {
            stills_.push_back(now_ + closing / 2);
            end_after(closing);
        },
        [](const auto&) {});
}

void ScriptedPlay::plan_pick() {
    const StoryState& state = playthrough_.state();
    if (state.options.empty() || end_ != never || lines_left_ == 0U) return;
    const std::optional<std::size_t> picked = decisions_.take_pick(story_, state);
    const Seconds reading = state.moment == Moment::line
                                ? playthrough_.line()->text().timeline.duration() * 0.6 + settling
                                : settling + reading_an_option * static_cast<double>(state.options.size());
    const Seconds delay = std::min(reading, choice_on_offer(story_, state)->timeout * 0.9);
    stills_.push_back(now_ + delay * 0.95);
    if (!picked) return end_after(std::min(closing, choice_on_offer(story_, state)->timeout));
    if (*picked == 0 || *picked > state.options.size()) return;
    plan(std::max(delay / 2, delay - settling), [this, nth = *picked - 1] {
        if (ChoiceMenu* menu = view_.menu()) menu->set_focus(nth, now_);
        playthrough_.events().emplace_back(event::CueSounded{Cue::focus});
    });
    plan(delay, [this, nth = *picked - 1] { playthrough_.choose(nth, now_); });
}

void ScriptedPlay::plan_answer() {
    const std::optional<std::string> answer = decisions_.take_answer(story_, playthrough_.state());
    stills_.push_back(now_ + 3 * settling);
    if (!answer) return end_after(closing);
    plan(2 * settling, [this, typed = *answer] {
        view_.question()->type({typed}, now_);
        view_.invalidate();
    });
    plan(4 * settling, [this, typed = *answer] { playthrough_.answer(typed, now_); });
}

}  // namespace katari
