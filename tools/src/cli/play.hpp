#pragma once

#include "cli/report.hpp"
#include "window/player.hpp"

namespace katari {

struct PlayOptions {
    std::optional<std::filesystem::path> story;  ///< Without it, the demo.
    bool watch = false;
    PlayerOptions player;
};

/// `katari play`.
Status play(const PlayOptions& options);

}  // namespace katari
