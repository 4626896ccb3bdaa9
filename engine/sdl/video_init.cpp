#include "sdl/video_init.hpp"

#include <clocale>
#include <future>

#include "base/diagnostic.hpp"
#include "sdl/sdl.hpp"

namespace katari::sdl {

void set_video_hints() {
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
}

ParallelVideoInit::ParallelVideoInit(const std::function<void()>& meanwhile) {
    set_video_hints();
    std::future<void> work = std::async(std::launch::async, [&meanwhile] {
#ifdef __linux__
        // SDL takes on the user's locale while it opens an input method, and fontconfig reads numbers by the locale.
        static const locale_t c_locale = newlocale(LC_ALL_MASK, "C", nullptr);
        uselocale(c_locale);
#endif
        meanwhile();
    });
    try {
        video_ = std::make_shared<Subsystem>(SDL_INIT_VIDEO, "open a window");
    } catch (const Error&) {
        video_ = nullptr;
    }
    work.get();
}

}  // namespace katari::sdl
