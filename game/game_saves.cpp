// How a game saves and loads.
#include <algorithm>

#include "game/game.hpp"
#include "sdl/offscreen.hpp"

namespace katari {
namespace {

constexpr float thumbnail_width = 512;

}  // namespace

bool Game::load(const std::string& slot) {
    if (!data_.slots) return false;
    try {
        auto [loaded, notice] = data_.slots->load(slot, first_memory(), translation_);
        origin_ = story_.start;
        screens_.close_all();
        if (stage_) {
            stage_->resume(std::move(loaded.history), story_time());
        } else {
            stage_.emplace(production(), std::move(loaded.history), story_time());
        }
        note_saved();
        if (loaded.place_is_gone) notice = notice.value_or("") + (notice ? "\n" : "") + say(place_is_gone_notice);
        tell(notice.value_or(say("Loaded")));
        return true;
    } catch (const Error& error) {
        tell(error.what());
        return false;
    }
}

bool Game::can_save() {
    return data_.slots && stage_ && !stage_->history().empty();
}

bool Game::has_unsaved_progress() {
    if (!can_save() || !stage_ || stage_->playthrough().state().moment == Moment::end) return false;
    const StoryState& present = stage_->history().now();
    return saved_ != std::pair(present.place, present.memory);
}

void Game::note_saved() {
    if (!stage_) return;
    const StoryState& present = stage_->history().now();
    saved_ = {present.place, present.memory};
}

/// A save made in an interlude goes back to the last moment, unless that would undo a pick or count something twice.
void Game::settle_decisions() {
    if (!can_save() || !stage_ || stage_->playthrough().state().moment != Moment::interlude) return;
    const StoryState& last = stage_->history().now();
    const StoryState& present = stage_->playthrough().state();
    const auto lasting = [this](const StoryState& state) {
        return std::span(state.memory.variables).subspan(story_.first_lasting);
    };
    if (last.moment == Moment::line && last.options.empty() && last.rollback_stops == present.rollback_stops &&
        std::ranges::equal(lasting(last), lasting(present)))
        return;
    stage_->settle(story_time());
    follow_stage();
}

void Game::save(const std::optional<std::string>& slot) {
    settle_decisions();
    if (!can_save() || !stage_ || !data_.slots) return;
    DrawList list;
    stage_->draw(story_time(), window_, list);
    const Vec2 size = theme_.stage.size * (thumbnail_width / theme_.stage.size.x);
    Bitmap thumbnail = sdl::draw_small(std::move(list), graphics_.store.textures(), stage_->view().viewport().stage,
                                       {round_to_int(size.x), std::max(1, round_to_int(size.y))});
    data_.slots->save(slot, stage_->history(), std::move(thumbnail));
    note_saved();
}

bool Game::save_before_leaving() {
    settle_decisions();
    if (has_unsaved_progress()) save(std::nullopt);
    if (data_.slots) data_.slots->wait();
    hear_of_saves();
    return !has_unsaved_progress();
}

void Game::hear_of_saves() {
    while (const auto report = data_.slots ? data_.slots->take_report() : std::nullopt) {
        if (!report->failure.empty()) {
            saved_.reset();
            tell(say("The game was not saved: {1}", report->failure));
        } else if (!report->automatic) {
            tell(say("Saved"));
        }
    }
}

}  // namespace katari
