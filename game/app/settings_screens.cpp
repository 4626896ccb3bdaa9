#include <array>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/screens.hpp"
#include "base/language.hpp"
#include "settings/languages.hpp"

namespace katari {
namespace {

RichText sample_line(const Game& game) {
    std::vector<Fault> faults;
    const Scope scope;
    Memory memory = fresh_memory(scope, 0);
    const std::string sample = game.say("Lines *land* like this, and %some of them shake%.");
    const Markup markup = parse_markup(sample, game.theme().vocabulary, scope, faults);
    return faults.empty() ? longest_text(markup, memory) : RichText{sample};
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
    if (std::ranges::count(offers, value, &Setting::Offer::value) == 0) offers.push_back({value, {}, value});
    const auto at = std::ranges::find(offers, value, &Setting::Offer::value) - offers.begin();
    const auto adjust = [&game, &setting, offers, at](int step) {
        const auto next =
            offers.size() == 2 ? 1 - at : std::clamp<std::ptrdiff_t>(at + step, 0, std::ssize(offers) - 1);
        game.change_setting(setting, offers[next].value);
    };
    return {.text = {game.say(setting.label)},
            .activate = [adjust] { adjust(1); },
            .value = offers[at].phrase ? game.say(offers[at].phrase.value()) : offers[at].label,
            .adjust = adjust,
            .steps = true};
}

void use_bindings(Game& game, Bindings bindings) {
    game.data().settings.change(std::move(bindings));
    game.screens().refresh();
}

void ask_for_key(Game& game, const Bindable& bindable) {
    game.screens().open([&game, &bindable] {
        return MenuPage::of("key",
                            game.say("Press a key or button for “{1}”.\nEsc, Start or a click leaves it as it is.",
                                     game.say(bindable.label)),
                            MenuShape::dialog, {});
    });
    game.screens().catch_key([&game, &bindable](const std::string& key) {
        Bindings bindings = game.data().settings.bindings();
        bindings.rebind(bindable.action, key);
        use_bindings(game, std::move(bindings));
    });
}

}  // namespace

MenuItem language_item(Game& game) {
    const std::vector<std::string> languages = languages_of(game.story());
    const std::string present = choose_language(game.story(), std::array{game.language()});
    const std::size_t at = std::ranges::find(languages, present) - languages.begin();
    const auto adjust = [&game, languages, at](int step) {
        game.change_setting(find_setting("language"), languages[(at + languages.size() + step) % languages.size()]);
    };
    return {.text = {game.say("Language")},
            .activate = [adjust] { adjust(1); },
            .value = present == original_language                     ? game.say("Original")
                     : game.bundle().language_names.contains(present) ? game.bundle().language_names.at(present)
                                                                      : language_name(present),
            .adjust = adjust,
            .steps = true};
}

MenuPage settings_screen(Game& game) {
    // The first is the language, of which there may be no choice.
    const std::size_t first = languages_of(game.story()).size() > 1 ? 0 : 1;
    const auto item = [&game, first](std::size_t row) {
        const std::size_t nth = first + row;
        if (nth == all_settings().size())
            return MenuItem{{game.say("Controls")}, [&game] { game.open(controls_screen); }};
        return nth == 0 ? language_item(game) : setting_item(game, all_settings()[nth]);
    };
    return {"settings", game.say("Settings"), MenuShape::list, all_settings().size() + 1 - first, item,
            0,          sample_line(game)};
}

MenuPage controls_screen(Game& game) {
    std::vector<MenuItem> items;
    for (const Bindable& bindable : all_bindables()) {
        const std::vector<std::string> keys = game.data().settings.bindings().keys_of(bindable.action);
        items.push_back({.text = {game.say(bindable.label)},
                         .activate = [&game, &bindable] { ask_for_key(game, bindable); },
                         .value = keys.empty() ? game.say("None") : fmt::format("{}", fmt::join(keys, "  ·  "))});
    }
    items.push_back({{game.say("Use the standard controls")}, [&game] { use_bindings(game, {}); }});
    items.push_back({{game.say("Use Japanese-style controls: the wheel opens the backlog and advances")},
                     [&game] { use_bindings(game, Bindings::japanese()); }});
    return MenuPage::of("controls", game.say("Controls"), MenuShape::list, std::move(items));
}

}  // namespace katari
