#include "game/error_screen.hpp"

#include <utility>

#include "game/error_page.hpp"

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

}  // namespace

void show_error_screen(std::span<const Diagnostic> faults, sdl::RendererChoice renderer) {
    sdl::Window window("Katari: this story has faults", {1280, 720}, renderer);
    TextureStore store;
    std::optional<ErrorPage> page;
    std::vector<Input> inputs;
    PixelSize size;
    for (std::size_t first = 0;;) {
        if (!page || size != window.size()) page.emplace(faults, first, size = window.size(), store);
        window.present(page->list(), store.textures());
        window.wait(never, inputs);
        for (const Input& input : inputs) {
            if (dismisses(input)) return;
            if (const std::size_t next = scrolled(first, faults.size(), input); std::exchange(first, next) != next)
                page.reset();
        }
    }
}

}  // namespace katari
