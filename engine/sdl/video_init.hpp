#pragma once

#include <functional>
#include <memory>

namespace katari::sdl {

/// Call it before SDL's video subsystem starts.
void set_video_hints();

/// Starts SDL's video subsystem while `meanwhile` runs on another thread, since connecting to the display takes as long
/// as loading a story. It rethrows what `meanwhile` throws. If there is no display, `Window` reports that later.
/// Keep it alive until the window is open.
class ParallelVideoInit {
public:
    explicit ParallelVideoInit(const std::function<void()>& meanwhile);

private:
    std::shared_ptr<void> video_;
};

}  // namespace katari::sdl
