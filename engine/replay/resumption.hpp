#pragma once

#include "replay/walker.hpp"

namespace katari {

/// How near a player is put to where they saved.
enum class Nearness : std::uint8_t {
    same_place,  ///< On the same line or choice, though it may have been reworded or moved.
    nearby,      ///< That is gone, so on the first thing after the last that both stories have.
    set_back,    ///< Their route breaks off, so at the last point on it that both stories have.
};

bool is_nearer(Nearness one, Nearness other);

struct Resumption {
    Nearness nearness = Nearness::set_back;
    std::size_t move = 0;  ///< The one to rest on. If there is no moment at all, it is past the last.
    /// The moves before this one retrace the player's past. Any from it up to `move` are new to them.
    std::size_t first_new = 0;
    EntryNumber first_unused = 0;  ///< The part of the route from here on was not retraced.
};

/// Chooses where among `moves`, which `align` gave for the route from the entry `beginning` on, play resumes.
Resumption choose_resumption(const RouteIndex& index, EntryNumber beginning, std::span<const Move> moves);

}  // namespace katari
