#pragma once

#include <cstdint>

namespace katari {

/// What a player can ask for, whichever key or button they use.
enum class Action : std::uint8_t {
    advance,
    fast_forward,  ///< Lasts until it is released.
    skip,
    jump,
    automatic,
    hide_box,
    full_screen,
    cancel,
    focus_previous,
    focus_next,
    erase,
};

}  // namespace katari
