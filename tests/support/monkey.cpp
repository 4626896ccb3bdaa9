#include "support/monkey.hpp"

#include <cstdlib>

#include <malloc.h>

#include "settings/languages.hpp"

namespace katari {

Input Monkey::next_input(PixelSize window) {
    static constexpr std::array common{"Return", "Return", "Return", "Space", "Pad A",     "Down",
                                       "Up",     "1",      "2",      "3",     "Left Ctrl", "Escape"};
    static constexpr std::array rare{
        "Tab",   "N",      "A",         "L",         "H",      "Left",     "Right",      "F5",          "F9",
        "Home",  "PageUp", "PageDown",  "Backspace", "9",      "Wheel Up", "Wheel Down", "Right Click", "Pad B",
        "Pad X", "Pad Y",  "Pad Start", "Pad Back",  "Pad LB", "Pad RB",   "Pad RT",     "Pad LT"};
    static constexpr std::array texts{"a", "小明", "*{name}[", "👩‍👩‍👧", "مرحبا", " ", "\n", "e\u0301"};
    static constexpr std::array changes{WindowInput::focused, WindowInput::unfocused,  WindowInput::exposed,
                                        WindowInput::hidden,  WindowInput::shown,      WindowInput::shown,
                                        WindowInput::shown,   WindowInput::device_lost};
    const std::size_t roll = below(100);
    if (!held_.empty() && roll < (held_.size() > 1 ? 80U : 40U))
        return KeyInput{held_.extract(std::next(held_.begin(), static_cast<int>(below(held_.size())))).value(), false};
    const std::size_t kind = below(100);
    if (kind < 2) return changes[below(changes.size())];
    if (kind < 6) return TextInput{texts[below(texts.size())], below(4) == 0};
    if (kind < 36)
        return PointerInput{static_cast<PointerInput::Kind>(below(10) == 0 ? 3 : below(3)),
                            Vec2{static_cast<float>(below(window.width + 20)) - 10,
                                 static_cast<float>(below(window.height + 20)) - 10}};
    const std::string key = kind < 85 ? common[below(common.size())] : rare[below(rare.size())];
    return KeyInput{.key = key, .repeat = !held_.insert(key).second};
}

std::optional<PixelSize> Monkey::next_size() {
    if (below(1500) != 0) return std::nullopt;
    return below(8) == 0 ? PixelSize{1 + static_cast<int>(below(4)), 1 + static_cast<int>(below(400))}
                         : PixelSize{200 + static_cast<int>(below(1100)), 150 + static_cast<int>(below(600))};
}

Seconds Monkey::next_pause() {
    return Seconds(static_cast<double>(below(below(20) == 0 ? 4000 : 200)) / 1000);
}

void Monkey::meddle(Game& game) {
    const std::size_t roll = below(1000);
    const std::string slot = std::to_string(1 + below(4));
    const std::vector<std::string> languages = languages_of(game.story());
    if (roll < 2)
        game.change_setting(*std::ranges::find(all_settings(), "language", &Setting::key),
                            languages[below(languages.size())]);
    if (roll == 2 && game.saver().can_save()) game.saver().save(slot);
    if (roll == 3 && game.data().slots.value().has(slot) && !game.load(slot))
        throw Error("the save " + slot + " did not load");
}

std::vector<Input> Monkey::let_go() {
    std::vector<Input> inputs{WindowInput::unfocused, WindowInput::shown, WindowInput::focused,
                              PointerInput{PointerInput::Kind::leave}};
    for (const std::string& key : std::exchange(held_, {})) inputs.emplace_back(KeyInput{key, false});
    return inputs;
}

double heap_at_rest(Game& game, const std::function<void()>& draw) {
    game.data().slots.value().wait();
    game.show_title();
    game.graphics().atlas.clear();
    draw();
    game.graphics().images.clear();
    const auto heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / (1 << 20);
}

std::size_t number_from_environment(const char* name, std::size_t usual) {
    const char* text = std::getenv(name);
    return text != nullptr ? std::stoul(text) : usual;
}

}  // namespace katari
