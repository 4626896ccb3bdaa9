#pragma once

#include <optional>

#include "base/input.hpp"
#include "base/time.hpp"
#include "draw/draw_list.hpp"

namespace katari {

/// An author's tool that lies over a game, and is given input before the game is.
class Overlay {
public:
    virtual ~Overlay() = default;

    /// Gives whether it has used `input`.
    virtual bool handle(const Input& input) = 0;
    /// Adds itself to `list`, and gives how soon it must be drawn again. `last_frame` is how long that took.
    virtual Seconds draw(PixelSize window, Seconds last_frame, DrawList& list) = 0;
    /// Where it is being typed into, if it is.
    virtual std::optional<PixelRect> text_field() const = 0;
};

}  // namespace katari
