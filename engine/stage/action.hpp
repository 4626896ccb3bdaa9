#pragma once

#include <cstdint>

namespace katari {

/// What a player can ask for, whichever key or button they use.
enum class Action : std::uint8_t {
    advance,
    next_line,     ///< Advances, but never picks an option.
    fast_forward,  ///< Lasts until it is released.
    skip,
    jump,
    automatic,
    hide_box,
    roll_back,
    roll_forward,
    last_choice,
    focus_previous,
    focus_next,
    erase,
    backlog,
    menu,
    quick_save,
    quick_load,
    read_aloud,
    full_screen,
};

/// Whether it is for the game around the stage. A stage only passes these on.
constexpr bool is_game_action(Action action) {
    return action == Action::backlog || action == Action::menu || action == Action::quick_save ||
           action == Action::quick_load || action == Action::read_aloud || action == Action::full_screen;
}

}  // namespace katari
