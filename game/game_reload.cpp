// How a game goes on in an edited story.
#include "game/game.hpp"
#include "store/save.hpp"
#include "story/director.hpp"
#include "story/retrace.hpp"

namespace katari {

Bookmark Game::bookmark() {
    Bookmark mark{.opening = opening_,
                  .language = language_,
                  .games_started = games_started_,
                  .origin = story_.scope.scenes[origin_]};
    if (!stage_) return mark;
    try {
        stage_->settle(story_time());
    } catch (const StoryError&) {
        step_back();  // The next edition may have mended it.
    }
    if (stage_ && !stage_->history().empty()) mark.save = write_save(story_, stage_->history(), 0);
    return mark;
}

void Game::take_up(const Bookmark& mark) {
    origin_ = Index<Scene>(story_.scope.scenes.find(mark.origin).value_or(story_.start));
    LoadedSave loaded = read_save(story_, mark.save, first_memory(), translation_);
    lost_its_place_ = loaded.place_is_gone;
    stage_.emplace(production(), retrace(story_, loaded.history, origin_, first_memory()), story_time())
        .replay(story_time());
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
