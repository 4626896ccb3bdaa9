#include "base/platform.hpp"
#include "screens/screens.hpp"
#include "settings/languages.hpp"

namespace katari {
namespace {

/// Gathers the items of a screen that is a column of buttons.
class Buttons {
public:
    Buttons(const Appearance& appearance, GameCommands& game) : appearance_(appearance), game_(game) {}

    void add(Phrase label, Callback activate) { items_.push_back({{appearance_.phrase(label)}, std::move(activate)}); }
    void add(Phrase label, ScreenId screen) {
        add(label, [&game = game_, screen] { game.open(screen); });
    }
    /// Only if there is a choice of language.
    void add_language() {
        if (languages_of(appearance_.story()).size() > 1) items_.push_back(language_item(appearance_, game_));
    }

    std::vector<MenuItem> take() { return std::move(items_); }

private:
    const Appearance& appearance_;
    GameCommands& game_;
    std::vector<MenuItem> items_;
};

/// Empty if saves are safe.
std::string storage_warning(const Appearance& appearance, const Storage& storage) {
    if (storage.failure() != Storage::Failure::none)
        return appearance.phrase("This browser is not keeping your saves. Export your data before you leave.");
    if (storage.is_temporary())
        return appearance.phrase("This browser may erase your saves. Export your data to keep them.");
    return "";
}

}  // namespace

MenuPage title_screen(const Appearance& appearance, PlayerData& data, ScreenHost& host, GameCommands& game) {
    const std::vector<std::string> used = data.slots ? data.slots->used() : std::vector<std::string>{};
    Callback start = [&game] { game.start_new(); };
    if (!used.empty() && is_automatic_slot(used.front())) {
        start = [&appearance, &host, start] {
            host.confirm(
                appearance.phrase("Your latest place is only in an automatic save, which a new game will replace."),
                "Start a new game", start);
        };
    }
    Buttons buttons(appearance, game);
    if (!used.empty()) buttons.add("Continue", [&game, newest = used.front()] { game.load(newest); });
    buttons.add("New game", start);
    if (!used.empty()) buttons.add("Load", ScreenId::load);
    buttons.add("Settings", ScreenId::settings);
    buttons.add_language();
    if (!appearance.story().endings.empty()) buttons.add("Endings", ScreenId::endings);
    if (data.slots) buttons.add("Your data", ScreenId::data);
    if (!is_web) buttons.add("Quit", [&game] { game.quit(); });
    MenuPage page = MenuPage::of("title", appearance.title(), MenuShape::title, buttons.take());
    page.note = storage_warning(appearance, data.storage());
    return page;
}

MenuPage pause_screen(const Appearance& appearance, const Playthrough& playthrough, Saver& saver, ScreenHost& host,
                      GameCommands& game) {
    const auto after_saving = [&](Phrase anyway, const Callback& leave) -> Callback {
        return [&appearance, &saver, &host, anyway, leave] {
            if (saver.save_before_leaving()) {
                leave();
            } else {
                host.confirm(appearance.phrase("Your place could not be saved."), anyway, leave);
            }
        };
    };
    Buttons buttons(appearance, game);
    buttons.add("Resume", [&host] { host.close(); });
    if (saver.has_rest_of_route()) buttons.add("Go on to where I was", [&game] { game.go_on_with_saved_route(); });
    if (saver.can_save()) buttons.add("Save", ScreenId::save);
    if (saver.has_slots()) buttons.add("Load", ScreenId::load);
    buttons.add("Backlog", ScreenId::backlog);
    if (playthrough.last_choice()) {
        buttons.add("Back to the last choice", [&game] {
            game.resume_with([](Stage& stage, Seconds now) { stage.press(Action::last_choice, now); });
        });
    }
    buttons.add("Settings", ScreenId::settings);
    buttons.add_language();
    buttons.add("Controls", ScreenId::controls);
    if (saver.has_slots()) {
        buttons.add("Your data", ScreenId::data);
        buttons.add("Title screen", after_saving("Leave anyway", [&game] { game.show_title(); }));
    }
    if (!is_web) buttons.add("Quit", after_saving("Quit anyway", [&game] { game.quit(); }));
    return MenuPage::of("pause", appearance.phrase("Paused"), MenuShape::dialog, buttons.take());
}

MenuPage endings_screen(const Appearance& appearance, const Progress& progress) {
    std::vector<MenuItem> items;
    std::size_t found = 0;
    for (const auto& [name, place] : appearance.story().endings) {
        const bool is_found = progress.endings().contains(name);
        if (is_found) ++found;
        items.push_back(
            {.text = {is_found ? appearance.translation().ending(name) : appearance.phrase("Not found yet")},
             .heading = appearance.phrase("Ending {1}", std::to_string(items.size() + 1))});
    }
    const std::string title =
        appearance.phrase("Endings: {1} of {2}", std::to_string(found), std::to_string(items.size()));
    return MenuPage::of("endings", title, MenuShape::grid, std::move(items));
}

}  // namespace katari
