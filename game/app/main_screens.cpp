
#include "app/screens.hpp"
#include "base/platform.hpp"
#include "settings/languages.hpp"

namespace katari {
namespace {

MenuItem opener(Game& game, Phrase name, MenuPage (*screen)(Game&)) {
    return {{game.say(name)}, [&game, screen] { game.open(screen); }};
}

Callback after_saving(Game& game, Phrase yes, const Callback& leave) {
    return [&game, yes, leave] {
        game.save_before_leaving() ? leave() : confirm(game, game.say("Your place could not be saved."), yes, leave);
    };
}

/// Empty if saves are safe.
std::string storage_warning(Game& game) {
    const Storage& storage = game.data().storage();
    if (storage.failure() != Storage::Failure::none)
        return game.say("This browser is not keeping your saves. Export your data before you leave.");
    return storage.is_temporary() ? game.say("This browser may erase your saves. Export your data to keep them.") : "";
}

}  // namespace

void confirm(Game& game, std::string question, Phrase yes, Callback callback) {
    const Callback close = [&game] { game.screens().close(); };
    game.screens().open([&game, close, question = std::move(question), yes, callback = std::move(callback)] {
        return MenuPage::of(
            "confirm", question, MenuShape::dialog,
            {{{game.say("Cancel")}, close}, {{game.say(yes)}, [close, callback] { close(), callback(); }}});
    });
}

MenuPage title_screen(Game& game) {
    std::optional<SaveSlots>& slots = game.data().slots;
    const std::vector<std::string> used = slots ? slots->used() : std::vector<std::string>{};
    Callback start = [&game] { game.start_new(); };
    if (!used.empty() && is_automatic_slot(used.front())) {
        start = [&game, start] {
            confirm(game, game.say("Your latest place is only in an automatic save, which a new game will replace."),
                    "Start a new game", start);
        };
    }
    std::vector<MenuItem> items;
    if (!used.empty()) items.push_back({{game.say("Continue")}, [&game, newest = used.front()] { game.load(newest); }});
    items.push_back({{game.say("New game")}, start});
    if (!used.empty()) items.push_back(opener(game, "Load", load_screen));
    items.push_back(opener(game, "Settings", settings_screen));
    if (languages_of(game.story()).size() > 1) items.push_back(language_item(game));
    if (!named_endings(game.story()).empty()) items.push_back(opener(game, "Endings", endings_screen));
    if (slots) items.push_back(opener(game, "Your data", data_screen));
    if (!is_web) items.push_back({{game.say("Quit")}, [&game] { game.quit(); }});
    MenuPage page =
        MenuPage::of("title", game.translation().title(game.story().title), MenuShape::title, std::move(items));
    page.note = storage_warning(game);
    return page;
}

MenuPage pause_screen(Game& game) {
    std::vector<MenuItem> items{{{game.say("Resume")}, [&game] { game.screens().close(); }}};
    if (game.can_save()) items.push_back(opener(game, "Save", save_screen));
    if (game.data().slots) items.push_back(opener(game, "Load", load_screen));
    items.push_back(opener(game, "Backlog", backlog_screen));
    if (game.stage()->playthrough().last_choice()) {
        items.push_back({{game.say("Back to the last choice")}, [&game] {
                             game.resume_with([](Stage& stage, Seconds now) { stage.press(Action::last_choice, now); });
                         }});
    }
    items.push_back(opener(game, "Settings", settings_screen));
    if (languages_of(game.story()).size() > 1) items.push_back(language_item(game));
    items.push_back(opener(game, "Controls", controls_screen));
    if (game.data().slots) items.push_back(opener(game, "Your data", data_screen));
    if (game.data().slots)
        items.push_back(
            {{game.say("Title screen")}, after_saving(game, "Leave anyway", [&game] { game.show_title(); })});
    if (!is_web) items.push_back({{game.say("Quit")}, after_saving(game, "Quit anyway", [&game] { game.quit(); })});
    return MenuPage::of("pause", game.say("Paused"), MenuShape::dialog, std::move(items));
}

MenuPage endings_screen(Game& game) {
    std::vector<MenuItem> items;
    std::size_t found = 0;
    for (const Place place : named_endings(game.story())) {
        const std::string& name = ending_at(game.story(), place);
        const bool is_found = game.data().progress.endings().contains(name);
        found += is_found ? 1 : 0;
        items.push_back({.text = {is_found ? game.translation().ending(name) : game.say("Not found yet")},
                         .heading = game.say("Ending {1}", std::to_string(items.size() + 1))});
    }
    const std::string title = game.say("Endings: {1} of {2}", std::to_string(found), std::to_string(items.size()));
    return MenuPage::of("endings", title, MenuShape::grid, std::move(items));
}

}  // namespace katari
