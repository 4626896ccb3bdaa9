// The player of a packed game in a browser, built with Emscripten. page.js downloads the game into the in-memory file
// system at /game and calls `start`, after which the browser calls `do_frame` for each frame. storage.js mirrors the
// player's folder in IndexedDB. The other exported functions are how those scripts tell the game of what happens in the
// page; the game calls back through `Module`.
#include <random>

#include <emscripten.h>
#include <spdlog/spdlog.h>

#include "base/files.hpp"
#include "browser_storage.hpp"
#include "packed/packed_story.hpp"
#include "saves/data_merge.hpp"
#include "window/player.hpp"

namespace {

using namespace katari;

std::optional<Player>& player() {
    static std::optional<Player> only;
    return only;
}

const std::shared_ptr<BrowserStorage>& storage() {
    static const auto only = std::make_shared<BrowserStorage>();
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
    const PixelRect field = player()->game().text_field().value_or(PixelRect{});
    // clang-format off
    EM_ASM({ Module.placeField($0, $1, $2, $3); }, field.x, field.y, field.width, field.height);
    // clang-format on
}

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE void start(bool has_webgl, bool traces) {
    guarded([&] {
        PlayerOptions options{.start = {.seed = std::random_device()()},
                              .settings = {has_webgl ? "renderer=gpu" : "renderer=software"},
                              .storage = storage()};
        if (traces) options.trace = "/dev/stdout";
        player().emplace(open_packed("/game"), std::move(options));
        emscripten_set_main_loop([] { guarded(do_frame); }, 0, false);
    });
}

/// The page's own field takes the typing, since only that brings up a phone's keyboard or an input method.
EMSCRIPTEN_KEEPALIVE void replace_typed(const char* text) {
    guarded([&] { player()->replace_typed(text); });
}

EMSCRIPTEN_KEEPALIVE void finish_commit() {
    storage()->finish_commit();
}

/// Another tab has stored something.
EMSCRIPTEN_KEEPALIVE void refresh_data() {
    if (!player()) return;
    guarded([] {
        player()->game().refresh_data();
        player()->redraw();
    });
}

/// Merges the file `name` in `folder` with a version that another tab has stored. `theirs` is the path of that version.
/// `thumbnail` is the path of its picture, and `base` of the version that both began from; either may be empty.
EMSCRIPTEN_KEEPALIVE void merge_file(const char* folder, const char* name, const char* theirs, const char* thumbnail,
                                     const char* base) {
    try {
        const std::string bytes = read_file(theirs);
        const std::string picture = read_if_there(thumbnail);
        const std::string earlier = read_if_there(base);
        merge_data_file(
            folder, {name, bytes, picture, earlier.empty() ? std::nullopt : std::optional<std::string_view>(earlier)});
    } catch (const Error& error) {
        spdlog::warn("{}", error.what());
    }
}

EMSCRIPTEN_KEEPALIVE void import_file(const char* path) {
    if (!player()) return;
    guarded([&] {
        player()->game().import_data(path);
        player()->redraw();
    });
}

/// Saves now, since a browser may close a hidden page with no warning.
EMSCRIPTEN_KEEPALIVE void save_in_case() {
    guarded([] { player()->game().saver().save_before_leaving(); });
}
}
