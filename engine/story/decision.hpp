#pragma once

#include <optional>
#include <string>
#include <variant>

#include "story/state.hpp"

namespace katari {
namespace decision {

/// At a line or an interlude.
struct Proceed {};

/// At a choice, or a line that can be interrupted.
struct Pick {
    std::size_t nth = 0;  ///< From 0, over the options on offer.
};

/// At a choice: its time has run out, or the player has chosen silence.
struct TimeOut {};

/// At a question. With no text, the variable stays as it is.
struct Answer {
    std::string text;
};

}  // namespace decision

/// How the player leaves the moment that a play-through rests on. The window, the terminal, plans, the route checker
/// and hosts all drive the director with these.
using Decision = std::variant<decision::Proceed, decision::Pick, decision::TimeOut, decision::Answer>;

/// The decision that leaves the present moment while taking no option and changing no value. `state` must not be at the
/// end.
Decision passive_decision(const StoryState& state);

/// A pick as routes write it: 1 for the first option on offer, 0 for silence at a timed choice, and any number past
/// the last option for hearing out a line that could be interrupted.
Decision numbered_decision(const StoryState& state, std::size_t number);

}  // namespace katari
