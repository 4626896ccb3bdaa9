#pragma once

#include "play/decisions.hpp"
#include "play/start_options.hpp"
#include "play/story_bundle.hpp"
#include "sound/mixer.hpp"
#include "stage/stage_view.hpp"

namespace katari {

/// What to play.
struct ScriptedPlayOptions {
    const StoryBundle& bundle;
    Translation translation;
    StartOptions start;
    Decisions decisions;
    Preferences preferences;
    Volumes volumes;
    std::optional<std::size_t> lines;  ///< It ends after this many, which is at least 1.
};

/// A story that plays itself, at a reader's pace and on no real clock. It comes out the same however it is stepped.
/// Whatever runs it may throw `StoryError` or `UsageError`.
class ScriptedPlay {
public:
    /// Is given the time of each step, and what happened in it.
    using Listener = std::function<void(Seconds, std::span<const Event>, const Scenery&)>;

    ScriptedPlay(const ScriptedPlayOptions& options, Graphics& graphics, Listener listener = {});

    void play_until(Seconds time);
    void draw(PixelSize size, DrawList& list) { view_.draw(now_, size, list); }
    /// A little after the story's end, the last line asked for, or a choice with no pick. Until that is known, `never`.
    Seconds end() const { return end_; }
    /// A time for each page, choice and card so far, at which it is at rest.
    const std::vector<Seconds>& stills() const { return stills_; }

private:
    void step(Seconds time);
    void react(const Event& event);
    void plan_pick();
    void plan_answer();
    void plan(Seconds delay, std::function<void()> callback) { plans_.emplace(now_ + delay, std::move(callback)); }
    void end_after(Seconds delay) { end_ = std::min(end_, now_ + delay); }

    const Story& story_;
    Decisions decisions_;
    std::optional<std::size_t> lines_left_;
    Listener listener_;
    ReadMarks marks_;
    PlayContext context_;
    Playthrough playthrough_;
    StageView view_;
    std::multimap<Seconds, std::function<void()>> plans_;
    std::vector<Seconds> stills_;
    Seconds now_{};
    Seconds end_ = never;
};

}  // namespace katari
