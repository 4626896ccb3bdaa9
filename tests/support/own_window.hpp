#pragma once

#include "support/stories.hpp"
#include "window/player.hpp"

namespace katari {

/// A `Player` in this process, on the display that DISPLAY names, with a data folder of its own and no sound card.
class OwnWindow {
public:
    OwnWindow(const std::filesystem::path& story, PlayerOptions options);

    /// Each goes through SDL's queue. SDL has no such event for a pad's button, so that is dropped.
    void push(const Input& input);
    void tap(const std::string& key);
    void resize(PixelSize size) const;
    /// Handles what is queued and draws a frame, with no sleep, and gives how long that took.
    Seconds step();

    Player& player() { return player_; }
    Game& game() { return player_.game(); }

private:
    struct Home : Folder {
        Home();
    };

    Home home_;
    Player player_;
    std::uint32_t window_id_ = 1;
};

}  // namespace katari
