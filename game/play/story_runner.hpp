#pragma once

#include "play/announcer.hpp"
#include "play/progress.hpp"
#include "play/start_options.hpp"
#include "save/save.hpp"
#include "stage/stage.hpp"

/// Running a story for one player. `StoryRunner` starts and resumes play-throughs on a stage, and keeps their lasting
/// variables in step with the player's `Progress`. `Appearance` holds the language and the theme, and `Announcer`
/// reports what happens. Nothing here knows of save slots, menus or keys.
namespace katari {

/// Where a game stands, in a form that outlives edits to its story. With only `start`, it is about to begin.
struct Bookmark {
    StartOptions start;
    std::string language;
    std::uint64_t games_started = 0;
    std::string save;  ///< Empty at the title screen.
};

/// Owns the stage. Whatever runs the story may throw `StoryError`, after which only `step_back` or `stop` may follow.
class StoryRunner {
public:
    /// It has no stage yet. All but `bookmark` must outlive it. Throws `UsageError` if an assignment names no variable.
    StoryRunner(const Appearance& appearance, const GameClock& clock, Graphics& graphics, ReadMarks& marks,
                Progress& progress, Announcer& announcer, const Bookmark& bookmark);
    StoryRunner(const StoryRunner&) = delete;
    StoryRunner& operator=(const StoryRunner&) = delete;

    /// Null at the title screen.
    Stage* stage() { return stage_ ? &*stage_ : nullptr; }
    /// Whether there has been a line, a choice or a question, and so there is something to save or go back to.
    bool has_history() { return stage_ && !stage_->history().empty(); }

    /// The first game starts at the scene that the command line named, if it named one.
    void start_new();
    /// Starts a scene, with the variables as they stand.
    void start_at(Index<Scene> scene);
    /// Resumes at the present moment of a history that has been loaded.
    void resume(History history);
    /// Resumes from a bookmark's save, and types its line out again. Gives how near the story's edits let it come.
    Nearness resume(const Bookmark& bookmark);
    /// Goes back to the last thing shown, which there must be.
    void step_back();
    void stop() { stage_.reset(); }
    /// Makes the stage again at the same place, after a change of theme, language or preferences.
    void rebuild_stage();

    /// Passes the stage's events to the announcer, and stores any change to the player's progress.
    void follow_stage();
    /// Takes in the lasting variables that another copy of the game, or an import, has stored.
    void refresh_progress();

    Bookmark bookmark();
    /// What a save is replayed with.
    ReplayOptions replay_options() const;
    /// The first backdrop and props that the story rests on, without its people.
    StoryState title_scenery() const;

private:
    Memory first_memory() const;
    void start(Index<Scene> scene, Memory memory);
    Stage& open_stage(Snapshot snapshot);

    const Appearance& appearance_;
    const Story& story_;
    const GameClock& clock_;
    Graphics& graphics_;
    ReadMarks& marks_;
    Progress& progress_;
    Announcer& announcer_;

    StartOptions start_;
    std::uint64_t games_started_;  ///< It is added to the seed, so that each new game goes differently.
    std::optional<Stage> stage_;
};

}  // namespace katari
