#include "play/story_runner.hpp"

#include "base/require.hpp"
#include "story/director.hpp"

namespace katari {

StoryRunner::StoryRunner(const Appearance& appearance, const GameClock& clock, Graphics& graphics, ReadMarks& marks,
                         Progress& progress, Announcer& announcer, const Bookmark& bookmark)
    : appearance_(appearance),
      story_(appearance.story()),
      clock_(clock),
      graphics_(graphics),
      marks_(marks),
      progress_(progress),
      announcer_(announcer),
      start_(bookmark.start),
      games_started_(bookmark.games_started) {
    for (const std::string& assignment : start_.assignments) {
        const std::string_view name = split_assignment(assignment, "--set").key;
        progress_.leave_unstored(find_name(story_.scope.variables, name, "variable"));
    }
}

/// The variables with which a new game would start.
Memory StoryRunner::first_memory() const {
    Memory memory = fresh_memory(story_.scope, start_.seed + games_started_);
    progress_.recall(memory);
    return start_memory(story_, start_, std::move(memory));
}

void StoryRunner::start_new() {
    refresh_progress();
    start(start_scene(story_, start_), first_memory());
    start_.scene.reset();
    ++games_started_;
}

void StoryRunner::start_at(Index<Scene> scene) {
    KATARI_REQUIRE(scene < story_.scenes.size());
    start(scene, stage_ ? stage_->playthrough().state().memory : first_memory());
}

void StoryRunner::start(Index<Scene> scene, Memory memory) {
    stage_.emplace(appearance_.play_context(marks_), graphics_, scene, std::move(memory), clock_.story_time());
}

Stage& StoryRunner::open_stage(Snapshot snapshot) {
    return stage_.emplace(appearance_.play_context(marks_), graphics_, std::move(snapshot), clock_.story_time());
}

void StoryRunner::resume(History history) {
    KATARI_REQUIRE(!history.empty());
    if (stage_) {
        stage_->resume(Snapshot(std::move(history)), clock_.story_time());
    } else {
        open_stage(Snapshot(std::move(history)));
    }
}

Nearness StoryRunner::resume(const Bookmark& bookmark) {
    KATARI_REQUIRE(!bookmark.save.empty());
    ReplayOptions options = replay_options();
    options.keeps_earned_values = false;
    LoadedSave loaded = read_save(story_, {save_kind.format, bookmark.save}, options);
    open_stage(Snapshot(std::move(loaded.history))).replay(clock_.story_time());
    return loaded.nearness;
}

void StoryRunner::step_back() {
    KATARI_REQUIRE(has_history());
    stage()->step_back(clock_.story_time());
}

void StoryRunner::rebuild_stage() {
    if (!stage_) return;
    const Translation& translation = appearance_.translation();
    Snapshot snapshot = stage_->snapshot();
    if (snapshot.state.translation != translation) snapshot = translated(story_, std::move(snapshot), translation);
    const QuestionBox* question = stage_->view().question();
    std::string typed = question != nullptr ? question->text() : "";

    Stage& rebuilt = open_stage(std::move(snapshot));
    rebuilt.events().clear();  // They would announce the same moment again.
    rebuilt.replace_typed(std::move(typed), clock_.story_time());
}

void StoryRunner::follow_stage() {
    if (!stage_) return;
    for (Event& event : stage_->events()) announcer_.emit(std::move(event));
    stage_->events().clear();
    const StoryState& state = stage_->playthrough().state();
    progress_.note(state);
    announcer_.follow(state.scenery);
}

void StoryRunner::refresh_progress() {
    if (stage_) progress_.note(stage_->playthrough().state());
    progress_.refresh();
    if (!stage_) return;
    Memory memory = stage_->playthrough().state().memory;
    progress_.recall(memory);
    for (std::size_t variable = story_.first_lasting; variable < memory.variables.size(); ++variable)
        stage_->set_variable(variable, memory.variables[variable]);
}

Bookmark StoryRunner::bookmark() {
    Bookmark mark{.start = start_, .language = appearance_.language(), .games_started = games_started_};
    if (has_history()) mark.save = SaveWriter(story_).write(stage()->history(), 0);
    return mark;
}

ReplayOptions StoryRunner::replay_options() const {
    return {.memory = first_memory(), .translation = appearance_.translation()};
}

StoryState StoryRunner::title_scenery() const {
    StoryState state;
    try {
        Director(story_, state).begin(story_.start, first_memory());
    } catch (const StoryError&) {
        state.options.clear();  // The fault is reported if a game is started.
    }
    state.scenery.figures.erase_if([](const Figure& figure) { return figure.speaker.has_value(); });
    return state;
}

}  // namespace katari
