#include "sdl/window.hpp"

#include <csignal>
#include <mutex>
#include <utility>

#include "base/diagnostic.hpp"
#include "base/platform.hpp"
#include "sdl/events.hpp"
#include "sdl/gamepads.hpp"
#include "sdl/gpu.hpp"
#include "sdl/incremental_renderer.hpp"
#include "sdl/video_init.hpp"

namespace katari::sdl {
namespace {

/// SDL can miss a signal that comes just before it sleeps, so it never sleeps for longer than this.
constexpr Seconds longest_sleep{2};
constexpr Seconds gamepad_interval{0.02};

/// Lets any thread wake the event loop. SDL's queue takes events from any thread, but not while the video subsystem
/// starts or stops, so `wake` does nothing unless an instance is alive. Each window holds one.
class EventLoopWaker {
public:
    EventLoopWaker() {
        const std::scoped_lock lock(mutex);
        ++instances;
    }
    EventLoopWaker(const EventLoopWaker&) = delete;
    EventLoopWaker& operator=(const EventLoopWaker&) = delete;
    ~EventLoopWaker() {
        const std::scoped_lock lock(mutex);
        --instances;
    }

    static void wake() {
        const std::scoped_lock lock(mutex);
        SDL_Event event{.type = SDL_USEREVENT};
        if (instances > 0) SDL_PushEvent(&event);
    }

private:
    static inline std::mutex mutex;
    static inline int instances = 0;
};

bool driver_is(std::string_view name) {
    return name == SDL_GetCurrentVideoDriver();
}

/// Whether the video driver can show a surface by itself. The others, such as macOS's and Wayland's, can do so only
/// through a GPU texture.
bool driver_has_framebuffer() {
    return driver_is("x11") || driver_is("windows") || driver_is("emscripten") || driver_is("offscreen") ||
           driver_is("dummy");
}

/// The scale that the user has set for the display, where SDL does not apply it. On Windows it would do so with
/// SDL_HINT_WINDOWS_DPI_SCALING, but in 2.26 the window's surface would then be smaller than the window.
float unapplied_display_scale() {
    constexpr float unscaled_dpi = 96;
    float dpi = 0;
    if (!is_windows || SDL_GetDisplayDPI(0, nullptr, &dpi, nullptr) < 0) return 1;
    return dpi / unscaled_dpi;
}

/// `size` at the display's scale, or smaller if that would not fit.
PixelSize fitted_to_display(PixelSize size) {
    const PixelSize scaled = Viewport{.scale = unapplied_display_scale()}.pixel_size(to_vec(size));
    SDL_Rect usable;
    if (SDL_GetDisplayUsableBounds(0, &usable) < 0) return scaled;
    if (scaled.width <= usable.w && scaled.height <= usable.h) return scaled;
    return Viewport::fit(to_vec(size), {usable.w * 9 / 10, usable.h * 9 / 10}).pixel_size(to_vec(size));
}

}  // namespace

struct Window::State {
    Subsystem video{SDL_INIT_VIDEO, "open a window, since there is no display that works"};
    EventLoopWaker waker;
    Handle<SDL_Window, SDL_DestroyWindow> window;
    /// In software it draws on the window's own surface, so that just the changed parts are sent to the display.
    std::optional<IncrementalRenderer> renderer;
    std::optional<Gamepads> gamepads;
    bool software = true;
    bool full_screen = false;
    std::optional<PixelRect> text_field;
    float pixels_per_point = 1;  ///< As of the last frame, which is what the pointer is aimed at.

    void open(const std::string& title, PixelSize size) {
        constexpr Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN;
        renderer.reset();
        window.reset(check(SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width,
                                            size.height, flags),
                           "open a window"));
    }

    /// Returns whether the window now has a GPU renderer that is worth using.
    bool start_gpu(bool even_if_emulated) {
        SDL_Renderer* gpu =
            SDL_CreateRenderer(window.get(), -1, SDL_RENDERER_ACCELERATED | (is_web ? 0 : SDL_RENDERER_PRESENTVSYNC));
        if (gpu != nullptr) renderer.emplace(gpu);
        software = gpu == nullptr || (!even_if_emulated && is_emulated(gpu));
        return !software;
    }

    IncrementalRenderer& current_renderer() {
        if (!renderer)
            renderer.emplace(
                SDL_CreateSoftwareRenderer(check(SDL_GetWindowSurface(window.get()), "draw in the window")));
        return *renderer;
    }

    /// Discards whatever `input` has made stale: the last frame, the textures, or the surface.
    void invalidate_after(WindowInput input) {
        if (!renderer || input == WindowInput::focused || input == WindowInput::unfocused) return;
        renderer->invalidate();
        if (input == WindowInput::device_lost) renderer->backend().forget_textures();
        if (input == WindowInput::resized && software) renderer.reset();  // Its surface is about to be freed.
    }
};

Window::Window(const std::string& title, PixelSize size, RendererChoice choice) {
    set_video_hints();
    state_ = std::make_unique<State>();
    // With no display, SDL would fall back to a window that no one can see.
    if (driver_is("offscreen") && SDL_getenv("SDL_VIDEODRIVER") == nullptr) {
        throw Error("there is no display to open a window on; `katari run` plays in the terminal");
    }
    // Dropped text is of no use here, and each such event would leak its string unless it were freed.
    SDL_EventState(SDL_DROPTEXT, SDL_DISABLE);
#ifdef SIGHUP
    // SDL turns SIGINT and SIGTERM into a quit event, but not SIGHUP.
    std::signal(SIGHUP, [](int) { std::raise(SIGTERM); });
#endif

    size = fitted_to_display(size);
    state_->open(title, size);
    const bool insists_on_gpu = choice == RendererChoice::gpu;
    const bool tries_gpu = insists_on_gpu || (choice == RendererChoice::automatic && may_have_gpu());
    if (tries_gpu && !state_->start_gpu(insists_on_gpu)) {
        state_->open(title, size);  // A window that has had a GPU renderer cannot give its surface.
    }
    // Otherwise SDL would send that surface through OpenGL after all.
    if (state_->software && driver_has_framebuffer()) SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    if (!is_web) SDL_SetWindowMinimumSize(state_->window.get(), std::min(size.width, 320), std::min(size.height, 180));
    SDL_ShowWindow(state_->window.get());
    SDL_StopTextInput();  // An input method would swallow the letter keys.
}

Window::~Window() = default;

void Window::wait(Seconds longest, std::vector<Input>& inputs) {
    inputs.clear();
    if (state_->gamepads) Gamepads::poll();
    if (state_->gamepads && state_->gamepads->any()) longest = std::min(longest, gamepad_interval);
    const auto milliseconds = static_cast<int>(std::ceil(std::clamp(longest, {}, longest_sleep).count() * 1000));
    SDL_Event event;
    int has_event = is_web ? SDL_PollEvent(&event) : SDL_WaitEventTimeout(&event, milliseconds);
    for (; has_event != 0; has_event = SDL_PollEvent(&event)) {
        if (state_->gamepads) state_->gamepads->read(event, inputs);
        auto input = to_input(event, state_->pixels_per_point);
        if (!input) continue;
        if (const auto* change = std::get_if<WindowInput>(&*input)) state_->invalidate_after(*change);
        inputs.push_back(std::move(*input));
    }
}

void Window::wake() {
    EventLoopWaker::wake();
}

void Window::alert(const std::string& message) {
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "The game has stopped", message.c_str(), nullptr);
}

void Window::set_icon(Bitmap icon) {
    SDL_SetWindowIcon(state_->window.get(), as_surface(icon).get());
}

void Window::set_title(const std::string& title) {
    if (title != SDL_GetWindowTitle(state_->window.get())) SDL_SetWindowTitle(state_->window.get(), title.c_str());
}

bool Window::present(const DrawList& list, Textures& textures) {
    IncrementalRenderer& renderer = state_->current_renderer();
    const Damage damage = renderer.update(list, textures, size());
    if (damage.areas().empty()) return false;
    int points = 1;
    SDL_GetWindowSize(state_->window.get(), &points, nullptr);
    state_->pixels_per_point = static_cast<float>(size().width) / static_cast<float>(points);
    if (!state_->software) {
        SDL_RenderPresent(renderer.backend().get());
        return true;
    }
    std::array<SDL_Rect, Damage::most_areas> areas{};
    std::ranges::transform(damage.areas(), areas.begin(), to_sdl);
    // It fails only if the window has been resized since the last input was read.
    if (SDL_UpdateWindowSurfaceRects(state_->window.get(), areas.data(), static_cast<int>(damage.areas().size())) < 0) {
        state_->renderer.reset();
    }
    return true;
}

void Window::watch_gamepads() {
    state_->gamepads.emplace();
}

void Window::set_full_screen(bool wanted) {
    if (std::exchange(state_->full_screen, wanted) == wanted) return;
    state_->invalidate_after(WindowInput::resized);
    SDL_SetWindowFullscreen(state_->window.get(), wanted ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void Window::set_text_field(std::optional<PixelRect> field) {
    const auto old = std::exchange(state_->text_field, field);
    if (field == old) return;
    if (!field) {
        SDL_StopTextInput();
        return;
    }
    const auto points = [this](int pixels) {
        return round_to_int(static_cast<float>(pixels) / state_->pixels_per_point);
    };
    SDL_Rect area{points(field->x), points(field->y), points(field->width), points(field->height)};
    SDL_SetTextInputRect(&area);
    if (!old) SDL_StartTextInput();
}

PixelSize Window::size() const {
    PixelSize size;
    if (state_->renderer) {
        SDL_GetRendererOutputSize(state_->renderer->backend().get(), &size.width, &size.height);
    } else if (const SDL_Surface* surface = SDL_GetWindowSurface(state_->window.get())) {
        size = {surface->w, surface->h};
    }
    return size;
}

Seconds Window::frame_interval() const {
    constexpr int usual_rate = 60;
    if (state_->software) return Seconds(1.0 / usual_rate);
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(state_->window.get()), &mode);
    // A little under one refresh, which leaves the pacing to the display.
    return Seconds(0.8 / (mode.refresh_rate > 0 ? mode.refresh_rate : usual_rate));
}

std::string Window::renderer_name() const {
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(state_->current_renderer().backend().get(), &info);
    return info.name;
}

}  // namespace katari::sdl
