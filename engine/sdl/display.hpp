#pragma once

#include <functional>
#include <memory>

namespace katari::sdl {

/// These must be set before the display is reached.
void set_video_hints();

/// Reaching the display takes as long as loading a story. This does it while `meanwhile` runs on another thread, and
/// throws what that throws. A failure of its own is left for the window to report.
class EarlyDisplay {
public:
    explicit EarlyDisplay(const std::function<void()>& meanwhile);

private:
    std::shared_ptr<void> video_;
};

}  // namespace katari::sdl
