#include "live/error_screen.hpp"

#include <utility>

#include <fmt/format.h>

#include "base/names.hpp"
#include "live/plain_page.hpp"
#include "sdl/window.hpp"

namespace katari {
namespace {

bool dismisses(const Input& input) {
    if (const auto* key = std::get_if<KeyInput>(&input))
        return key->down && !key->repeat && (key->key == "Escape" || key->key == "Q");
    const auto* change = std::get_if<WindowInput>(&input);
    return change != nullptr && *change == WindowInput::closed;
}

std::size_t scrolled(std::size_t first, std::size_t count, const Input& input) {
    const auto* key = std::get_if<KeyInput>(&input);
    if (key == nullptr || !key->down) return first;
    if (key->key == "Down" || key->key == "PageDown") return std::min(first + 1, count - 1);
    return (key->key == "Up" || key->key == "PageUp") && first > 0 ? first - 1 : first;
}

void write_error_page(std::span<const Diagnostic> faults, std::size_t first, PixelSize size, PlainPage& page) {
    page.clear(size);
    page.fill({0, 0, size.width, size.height}, plain_color::paper);
    page.fill({0, 0, size.width, 4}, plain_color::alarm);
    const int margin = 2 * page.em();
    page.move_to({margin, margin, size.width - 2 * margin, size.height - 3 * margin});
    page.write(fmt::format("This story has {} to mend.", counted(faults.size(), "fault")), plain_color::alarm);
    const std::size_t shown = page.write_faults(faults.subspan(first));
    page.move_to({margin, size.height - 2 * page.row_height(), size.width - 2 * margin, page.row_height()});
    page.write(shown == faults.size() ? "Esc closes."
                                      : fmt::format("{} to {} of {}. The arrows show the others; Esc closes.",
                                                    first + 1, first + shown, faults.size()),
               plain_color::quiet);
}

}  // namespace

void show_error_screen(std::span<const Diagnostic> faults, RendererChoice renderer,
                       const std::function<bool()>& is_outdated) {
    sdl::Window window("Katari: this story has faults", {1280, 720}, renderer);
    TextureStore store;
    PlainPage page(store);
    std::vector<Input> inputs;
    std::pair<std::size_t, PixelSize> written;
    for (std::size_t first = 0; !is_outdated || !is_outdated();) {
        if (const std::pair wanted(first, window.size()); std::exchange(written, wanted) != wanted)
            write_error_page(faults, first, wanted.second, page);
        window.present(page.list(), store.textures());
        window.wait(never, inputs);
        for (const Input& input : inputs) {
            if (dismisses(input)) return;
            first = scrolled(first, faults.size(), input);
        }
    }
}

}  // namespace katari
