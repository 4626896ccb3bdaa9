#pragma once

#include <random>
#include <set>

#include "app/game.hpp"

namespace katari {

/// Seeded random input, of every kind that a window can send.
class Monkey {
public:
    explicit Monkey(std::uint64_t seed) : random_(seed) {}

    Input next_input(PixelSize window);
    /// Now and then, a new size for the window.
    std::optional<PixelSize> next_size();
    /// How long to leave the game alone, from no time to a few seconds.
    Seconds next_pause();
    /// Now and then changes the language, saves or loads, which random keys would seldom find their way to.
    void meddle(Game& game);
    /// Lets go of everything, and gives the window back its focus.
    std::vector<Input> let_go();

private:
    std::size_t below(std::size_t limit) { return random_() % limit; }

    std::mt19937_64 random_;
    std::set<std::string> held_;
};

/// The heap in use, in MiB, at the title screen with the pictures' caches emptied. They have budgets of their own, and
/// would hide a leak. `draw` draws a frame.
double heap_at_rest(Game& game, const std::function<void()>& draw);
/// A number from the environment, for a longer run than the usual.
std::size_t number_from_environment(const char* name, std::size_t usual);

}  // namespace katari
