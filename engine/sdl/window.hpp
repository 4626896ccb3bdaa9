#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/input.hpp"
#include "base/time.hpp"
#include "draw/draw_list.hpp"
#include "draw/renderer_choice.hpp"

namespace katari::sdl {

class Window {
public:
    /// Opens at `size`, or smaller if the display is. Throws `Error` where there is no display.
    /// From then on, SIGINT, SIGTERM and SIGHUP arrive as `WindowInput::closed`.
    Window(const std::string& title, PixelSize size, RendererChoice choice);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    /// Sleeps until there is input, or for `longest` at most, and replaces `inputs` with all there is.
    void wait(Seconds longest, std::vector<Input>& inputs);

    /// Ends a wait early. Any thread may call it.
    static void wake();
    /// Draws what differs from the last list. Gives whether anything did.
    bool present(const DrawList& list, Textures& textures);

    /// Looking for them is slow, so it is left until the first frame is up. Throws `Error`.
    void watch_gamepads();
    /// For a player who has no terminal.
    static void alert(const std::string& message);
    void set_icon(Bitmap icon);
    void set_title(const std::string& title);
    void set_full_screen(bool wanted);
    /// Lets text be typed, with any input method's candidates beside `field`; or, with none, stops that.
    void set_text_field(std::optional<PixelRect> field);

    /// In real pixels.
    PixelSize size() const;
    /// The least time worth leaving between two frames.
    Seconds frame_interval() const;
    std::string renderer_name() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace katari::sdl
