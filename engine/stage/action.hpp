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
    // A stage passes these on to whoever owns it.
    backlog,
    menu,
    quick_save,
    quick_load,
    speak,
    full_screen,
};

}  // namespace katari
