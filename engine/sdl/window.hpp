#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/input.hpp"
#include "base/time.hpp"
#include "draw/draw_list.hpp"
#include "draw/renderer_choice.hpp"

/// This module is the engine's only use of SDL: the window and its input, drawing, image files, the audio device and
/// speech. `Window` turns SDL's events into plain `Input` values and shows a `DrawList`; `Offscreen` draws the same
/// lists into memory. Both draw through `IncrementalRenderer`, which works out what has changed since the last frame
/// and has `Renderer` draw only that.
///
/// Sizes and positions are in the display's real pixels. SDL gives those of a window in points, of which a dense
/// display has fewer, and they are converted here.
namespace katari::sdl {

/// A resizable window. Only the thread that made it may use it.
class Window {
public:
    /// Opens at `size` times the scale of the display, or smaller if that would not fit. Throws `Error` where there is
    /// no display. From then on, SIGINT, SIGTERM and SIGHUP arrive as `WindowInput::closed`.
    Window(const std::string& title, PixelSize size, RendererChoice choice);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    /// Sleeps until there is input, or for `longest` at most, and replaces `inputs` with all there is.
    void wait(Seconds longest, std::vector<Input>& inputs);

    /// Ends a wait early. Any thread may call it.
    static void wake();
    /// Draws what differs from the last list, and returns whether anything did.
    bool present(const DrawList& list, Textures& textures);

    /// Starts reading gamepads. Finding them is slow, so call it once the first frame is up. Throws `Error`.
    void watch_gamepads();
    /// Shows an error in a message box, for a player who has no terminal.
    static void alert(const std::string& message);
    void set_icon(Bitmap icon);
    void set_title(const std::string& title);
    void set_full_screen(bool wanted);
    /// Starts text input, with an input method's candidates shown beside `field`. An empty optional stops it.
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
