#include <fmt/format.h>

#include "game/screens.hpp"

namespace katari {
namespace {

RichText sample_line(const Theme& theme) {
    std::vector<Fault> none;
    const Scope scope;
    Memory memory = fresh_memory(scope, 0);
    return resolve(parse_markup("Lines *land* like this, and %some of them shake%.", theme.vocabulary, scope, none),
                   memory);
}

MenuItem setting_item(Game& game, const Setting& setting) {
    std::vector<Setting::Offer> offers = setting.offers;
    if (setting.key == "font") {
        std::erase_if(offers, [&](const Setting::Offer& offer) {
            return !offer.value.empty() && !game.fonts().find(offer.value, {});
        });
    }
    const std::string value = setting.read(game.data().settings.settings());
    // The command line can give a value that is not on offer.
    if (std::ranges::count(offers, value, &Setting::Offer::value) == 0) offers.push_back({value, value});
    const auto at = std::ranges::find(offers, value, &Setting::Offer::value) - offers.begin();
    const auto adjust = [&game, &setting, offers, at](int step) {
        const auto next =
            offers.size() == 2 ? 1 - at : std::clamp<std::ptrdiff_t>(at + step, 0, std::ssize(offers) - 1);
        game.change_setting(setting, offers[next].value);
    };
    return {.text = {setting.label},
            .activate = [adjust] { adjust(1); },
            .value = offers[at].label,
            .adjust = adjust,
            .steps = true};
}

void use_bindings(Game& game, Bindings bindings) {
    game.data().settings.change(std::move(bindings));
    game.screens().refresh();
}

void ask_for_key(Game& game, const Bindable& bindable) {
    game.screens().open([&bindable] {
        return MenuPage::of(
            "key",
            fmt::format("Press a key or button for “{}”.\nEsc, Start or a click leaves it as it is.", bindable.label),
            MenuShape::dialog, {});
    });
    game.capture_key([&game, &bindable](const std::string& key) {
        Bindings bindings = game.data().settings.bindings();
        bindings.rebind(bindable.action, key);
        use_bindings(game, std::move(bindings));
    });
}

}  // namespace

MenuPage settings_screen(Game& game) {
    const auto item = [&game](std::size_t nth) {
        return nth < all_settings().size() ? setting_item(game, all_settings()[nth])
                                           : MenuItem{{"Controls"}, [&game] { game.open(controls_screen); }};
    };
    return {"settings", "Settings", MenuShape::list, all_settings().size() + 1, item, 0, sample_line(game.theme())};
}

MenuPage controls_screen(Game& game) {
    std::vector<MenuItem> items;
    for (const Bindable& bindable : all_bindables()) {
        const std::vector<std::string> keys = game.data().settings.bindings().keys_of(bindable.action);
        items.push_back({.text = {bindable.label},
                         .activate = [&game, &bindable] { ask_for_key(game, bindable); },
                         .value = keys.empty() ? "None" : fmt::format("{}", fmt::join(keys, "  ·  "))});
    }
    items.push_back({{"Use the standard controls"}, [&game] { use_bindings(game, {}); }});
    items.push_back({{"Use Japanese-style controls: the wheel opens the backlog and advances"},
                     [&game] { use_bindings(game, Bindings::japanese()); }});
    return MenuPage::of("controls", "Controls", MenuShape::list, std::move(items));
}

}  // namespace katari
