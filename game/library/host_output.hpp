#pragma once

#include <atomic>
#include <mutex>
#include <set>

#include "draw/draw_list.hpp"
#include "draw/graphics.hpp"
#include "katari/output.hpp"
#include "katari/values.hpp"
#include "playback/soundscape.hpp"

/// The shared library, for games that have a loop and a renderer of their own. `StoryPlayer` wraps a `Stage`, and
/// `TextPlayer` a single `LiveLine`. Their public headers in include/katari name none of the engine's types, so
/// `HostOutput` converts the engine's draw lists, sound and events to the plain ones that a host is given.
namespace katari {

struct Drawing::State {
    explicit State(ImageLoader loader) : graphics(std::move(loader)) {}

    Graphics graphics;
    DrawList list;
    std::vector<DrawQuad> quads;
    std::set<TextureId> uploaded;
};

struct Sound::State {
    std::mutex lock;
    Mixer mixer;
    std::atomic<bool> is_mixed = false;  ///< Whether the host has ever asked for samples.
};

/// What both kinds of player hand their pictures, sounds and events to.
class HostOutput {
public:
    HostOutput(const Story& story, const Theme& theme);

    /// Plays the sounds of `events`, adds those that a host is told of to `story_events`, and clears `events`.
    void pass_on(std::vector<Event>& events);

    std::shared_ptr<Drawing::State> drawing;
    std::shared_ptr<Sound::State> sound = std::make_shared<Sound::State>();
    Soundscape soundscape;
    std::vector<StoryEvent> story_events;

private:
    bool was_mixed_ = false;
};

/// Throws `Error` if it is past a limit, or is not UTF-8.
Value to_value(const Variable& variable);

}  // namespace katari
