#include <array>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/language.hpp"
#include "screens/screens.hpp"
#include "settings/languages.hpp"

namespace katari {
namespace {

RichText sample_line(const Appearance& appearance) {
    std::vector<Fault> faults;
    const Scope scope;
    Memory memory = fresh_memory(scope, 0);
    const std::string sample = appearance.phrase("Lines *land* like this, and %some of them shake%.");
    const Markup markup = parse_markup(sample, appearance.theme().vocabulary, scope, faults);
    return faults.empty() ? longest_text(markup, memory) : RichText{sample};
}

MenuItem setting_item(const Appearance& appearance, GameCommands& game, const Setting& setting) {
    std::vector<Setting::Offer> offers = setting.offers;
    if (setting.key == "font") {
        std::erase_if(offers, [&](const Setting::Offer& offer) {
            return !offer.value.empty() && !appearance.bundle().typesetter->fonts().find(offer.value, {});
        });
    }
    const std::string value = setting.read(appearance.settings());
    // The command line can give a value that is not on offer.
    if (std::ranges::count(offers, value, &Setting::Offer::value) == 0) offers.push_back({value, {}, value});
    const auto at = std::ranges::find(offers, value, &Setting::Offer::value) - offers.begin();
    const auto adjust = [&game, &setting, offers, at](int step) {
        const auto next =
            offers.size() == 2 ? 1 - at : std::clamp<std::ptrdiff_t>(at + step, 0, std::ssize(offers) - 1);
        game.change_setting(setting, offers[next].value);
    };
    return {.text = {appearance.phrase(setting.label)},
            .activate = [adjust] { adjust(1); },
            .value = offers[at].phrase ? appearance.phrase(offers[at].phrase.value()) : offers[at].label,
            .adjust = adjust,
            .has_arrows = true};
}

void use_bindings(SettingsFile& settings, ScreenHost& host, Bindings bindings) {
    settings.change(std::move(bindings));
    host.refresh();
}

void ask_for_key(const Appearance& appearance, SettingsFile& settings, ScreenHost& host, const Bindable& bindable) {
    const auto make_page = [&appearance, &bindable] {
        const std::string request =
            appearance.phrase("Press a key or button for “{1}”.\nEsc, Start or a click leaves it as it is.",
                              appearance.phrase(bindable.label));
        return MenuPage::of("key", request, MenuShape::dialog, {});
    };
    host.ask_for_key(make_page, [&settings, &host, &bindable](const std::string& key) {
        Bindings bindings = settings.bindings();
        bindings.rebind(bindable.action, key);
        use_bindings(settings, host, std::move(bindings));
    });
}

std::string language_label(const Appearance& appearance, const std::string& language) {
    if (language == original_language) return appearance.phrase("Original");
    const std::map<std::string, std::string>& packed_names = appearance.bundle().language_names;
    return packed_names.contains(language) ? packed_names.at(language) : language_name(language);
}

}  // namespace

MenuItem language_item(const Appearance& appearance, GameCommands& game) {
    const std::vector<std::string> languages = languages_of(appearance.story());
    const std::string present = choose_language(appearance.story(), std::array{appearance.language()});
    const std::size_t at = std::ranges::find(languages, present) - languages.begin();
    const auto adjust = [&game, languages, at](int step) {
        game.change_setting(find_setting("language"), languages[(at + languages.size() + step) % languages.size()]);
    };
    return {.text = {appearance.phrase("Language")},
            .activate = [adjust] { adjust(1); },
            .value = language_label(appearance, present),
            .adjust = adjust,
            .has_arrows = true};
}

MenuPage settings_screen(const Appearance& appearance, GameCommands& game) {
    const bool has_languages = languages_of(appearance.story()).size() > 1;
    std::vector<const Setting*> shown;
    for (const Setting& setting : all_settings()) {
        if (setting.key != "language" || has_languages) shown.push_back(&setting);
    }
    const auto item_at = [&appearance, &game, shown](std::size_t row) {
        if (row == shown.size())
            return MenuItem{{appearance.phrase("Controls")}, [&game] { game.open(ScreenId::controls); }};
        const Setting& setting = *shown[row];
        return setting.key == "language" ? language_item(appearance, game) : setting_item(appearance, game, setting);
    };
    return {.name = "settings",
            .title = appearance.phrase("Settings"),
            .shape = MenuShape::list,
            .count = shown.size() + 1,
            .item = item_at,
            .sample = sample_line(appearance)};
}

MenuPage controls_screen(const Appearance& appearance, SettingsFile& settings, ScreenHost& host) {
    std::vector<MenuItem> items;
    for (const Bindable& bindable : all_bindables()) {
        const std::vector<std::string> keys = settings.bindings().keys_of(bindable.action);
        items.push_back(
            {.text = {appearance.phrase(bindable.label)},
             .activate = [&appearance, &settings, &host,
                          &bindable] { ask_for_key(appearance, settings, host, bindable); },
             .value = keys.empty() ? appearance.phrase("None") : fmt::format("{}", fmt::join(keys, "  ·  "))});
    }
    items.push_back(
        {{appearance.phrase("Use the standard controls")}, [&settings, &host] { use_bindings(settings, host, {}); }});
    items.push_back({{appearance.phrase("Use Japanese-style controls: the wheel opens the backlog and advances")},
                     [&settings, &host] { use_bindings(settings, host, Bindings::japanese()); }});
    return MenuPage::of("controls", appearance.phrase("Controls"), MenuShape::list, std::move(items));
}

}  // namespace katari
