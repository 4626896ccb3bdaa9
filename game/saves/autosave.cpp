#include "saves/autosave.hpp"

namespace katari {
namespace {

/// Lines that race by are saved a few at a time.
constexpr Seconds racing_interval{0.25};

bool is_racing(const Stage& stage) {
    const Mode mode = stage.playthrough().mode();
    return mode != Mode::normal && mode != Mode::automatic;
}

}  // namespace

Autosave::Mark Autosave::mark_of(const History& history) {
    const StoryState& present = history.now();
    return {present.place, history.entries_before(history.present()), present.memory.random, present.lasting_ahead};
}

Seconds Autosave::due(Stage& stage) const {
    const History& history = stage.history();
    // Looking back must not cost the player the place that they had reached.
    if (history.empty() || !history.is_at_latest() || history.now().moment == Moment::end) return never;
    // A choice that ends the story is saved as it was offered, to be tried again.
    if (stage.playthrough().state().moment == Moment::end && history.now().moment != Moment::line) return never;
    if (saved_ == mark_of(history)) return never;
    return is_racing(stage) ? saved_at_ + racing_interval : -never;
}

Autosave::Plan Autosave::take(Stage& stage, Seconds now) {
    const History& history = stage.history();
    saved_ = mark_of(history);
    saved_at_ = now;
    const Backdrop& backdrop = history.now().scenery.backdrop;
    if (stage.playthrough().state().moment == Moment::choice) {
        pictured_.reset();
        return {true, true};
    }
    const bool wants_thumbnail = pictured_ != backdrop && !is_racing(stage) && !stage.playthrough().is_beyond_history();
    if (wants_thumbnail) pictured_ = backdrop;
    return {false, wants_thumbnail};
}

void Autosave::start_from(Stage& stage) {
    restart();
    saved_ = mark_of(stage.history());
}

}  // namespace katari
