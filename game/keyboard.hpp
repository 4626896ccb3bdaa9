#pragma once

#include <set>

#include "stage/stage.hpp"

namespace katari {

/// Turns keys into actions, and ignores those that were meant for the desktop.
class Keyboard {
public:
    void handle(const KeyInput& key, Stage& stage, Seconds now);

    void gain_focus(Seconds now) { focused_at_ = now; }
    /// The keys that are down will be let go where this window cannot see it.
    void lose_focus(Stage& stage, Seconds now);

private:
    Seconds focused_at_ = -never;
    std::set<std::string> fast_forward_keys_;
};

}  // namespace katari
