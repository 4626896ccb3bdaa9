// How a game goes on in an edited story.
#include "app/game.hpp"
#include "save/save.hpp"
#include "story/director.hpp"

namespace katari {

Bookmark Game::bookmark() {
    Bookmark mark{.start = start_, .language = language_, .games_started = games_started_};
    if (!stage_) return mark;
    try {
        stage_->settle(story_time());
    } catch (const StoryError&) {
        step_back();  // The next bundle may have mended it.
    }
    if (stage_ && !stage_->history().empty()) mark.save = SaveWriter(story_).write(stage_->history(), 0);
    return mark;
}

void Game::take_up(const Bookmark& mark) {
    LoadedSave loaded =
        read_save(story_, {save_kind.format, mark.save},
                  {.memory = first_memory(), .translation = translation_, .keeps_earned_values = false});
    lost_its_place_ = loaded.nearness != Nearness::same_place;
    stage_.emplace(context(), graphics_, Snapshot(std::move(loaded.history)), story_time()).replay(story_time());
    autosave_.start_from(*stage_);
    note_saved();
}

void Game::start_at(Index<Scene> scene) {
    Memory memory = stage_ ? stage_->playthrough().state().memory : first_memory();
    begin(scene, std::move(memory));
}

void Game::step_back() {
    screens_.close_all();
    if (stage_ && !stage_->history().empty()) {
        stage_->step_back(story_time());
    } else {
        show_title();
    }
}

}  // namespace katari
