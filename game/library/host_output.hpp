#pragma once

#include <atomic>
#include <mutex>
#include <set>

#include "draw/draw_list.hpp"
#include "draw/graphics.hpp"
#include "katari/output.hpp"
#include "katari/values.hpp"
#include "playback/soundscape.hpp"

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
    std::atomic<bool> is_heard = false;
};

/// What both kinds of player hand their pictures, sounds and events to.
class HostOutput {
public:
    HostOutput(const Story& story, const Theme& theme);

    /// Takes all of `events`.
    void pass_on(std::vector<Event>& events);

    std::shared_ptr<Drawing::State> drawing;
    std::shared_ptr<Sound::State> sound = std::make_shared<Sound::State>();
    Soundscape soundscape;
    std::vector<StoryEvent> story_events;

private:
    bool was_heard_ = false;
};

/// Throws `Error` if it is past a limit, or is not UTF-8.
Value to_value(const Variable& variable);

}  // namespace katari
