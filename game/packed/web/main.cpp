// The player of a packed game, in a browser. page.js calls these, and has mounted the game's files.
#include <random>

#include <emscripten.h>

#include "game/player.hpp"
#include "packed/packed_story.hpp"

namespace {

using namespace katari;

std::optional<Player>& player() {
    static std::optional<Player> only;
    return only;
}

/// An exception must not reach the browser, which could not say what it was.
void guarded(const std::function<void()>& action) {
    try {
        action();
    } catch (const std::exception& error) {
        emscripten_cancel_main_loop();
        // clang-format off
        EM_ASM({ Module.fail(UTF8ToString($0)); }, error.what());
        // clang-format on
    }
}

void do_frame() {
    player()->step();
    Stage* const stage = player()->game().stage();
    const PixelRect field =
        (stage != nullptr && player()->game().menu() == nullptr ? stage->text_field() : std::nullopt)
            .value_or(PixelRect{});
    // clang-format off
    EM_ASM({ Module.placeField($0, $1, $2, $3); }, field.x, field.y, field.width, field.height);
    // clang-format on
}

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE void start(bool has_webgl, bool traces) {
    guarded([&] {
        PlayerOptions options{.opening = {.seed = std::random_device()()},
                              .settings = {has_webgl ? "renderer=gpu" : "renderer=software"}};
        if (traces) options.trace = "/dev/stdout";
        player().emplace(open_packed("/game"), std::move(options));
        emscripten_set_main_loop([] { guarded(do_frame); }, 0, false);
    });
}

/// The page's own field takes the typing, since only that brings up a phone's keyboard or an input method.
EMSCRIPTEN_KEEPALIVE void replace_typed(const char* text) {
    guarded([&] { player()->replace_typed(text); });
}

/// A page that is out of sight may be closed without a word.
EMSCRIPTEN_KEEPALIVE void save_in_case() {
    guarded([] { player()->game().save_before_leaving(); });
}
}
