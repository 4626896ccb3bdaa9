#include <fmt/core.h>

#include "game/screens.hpp"

namespace katari {
namespace {

MenuItem opener(Game& game, const char* name, MenuPage (*screen)(Game&)) {
    return {{name}, [&game, screen] { game.open(screen); }};
}

/// In the order of the story.
std::vector<std::string> named_endings(const Story& story) {
    std::vector<std::string> names;
    for (const Scene& scene : story.scenes) {
        for (const Step& each : scene.steps) {
            const auto* end = std::get_if<step::End>(&each.action);
            if (end != nullptr && end->name && std::ranges::count(names, *end->name) == 0) names.push_back(*end->name);
        }
    }
    return names;
}

Deed after_saving(Game& game, const char* yes, const Deed& leave) {
    return [&game, yes, leave] {
        game.save_before_leaving() ? leave() : confirm(game, "Your place could not be saved.", yes, leave);
    };
}

}  // namespace

void confirm(Game& game, std::string question, std::string yes, Deed deed) {
    const Deed close = [&game] { game.screens().close(); };
    game.screens().open([close, question = std::move(question), yes = std::move(yes), deed = std::move(deed)] {
        return MenuPage::of("confirm", question, MenuShape::dialog,
                            {{{"Cancel"}, close}, {{yes}, [close, deed] { close(), deed(); }}});
    });
}

MenuPage title_screen(Game& game) {
    std::optional<SaveSlots>& slots = game.data().slots;
    const std::vector<std::string> used = slots ? slots->used() : std::vector<std::string>{};
    Deed start = [&game] { game.start_new(); };
    if (!used.empty() && SaveSlots::is_automatic(used.front())) {
        start = [&game, start] {
            confirm(game, "Your latest place is only in an automatic save, which a new game will replace.",
                    "Start a new game", start);
        };
    }
    std::vector<MenuItem> items;
    if (!used.empty()) items.push_back({{"Continue"}, [&game, newest = used.front()] { game.load(newest); }});
    items.push_back({{"New game"}, start});
    if (!used.empty()) items.push_back(opener(game, "Load", load_screen));
    items.push_back(opener(game, "Settings", settings_screen));
    if (!named_endings(game.story()).empty()) items.push_back(opener(game, "Endings", endings_screen));
    items.push_back({{"Quit"}, [&game] { game.quit(); }});
    return MenuPage::of("title", game.story().title, MenuShape::title, std::move(items));
}

MenuPage pause_screen(Game& game) {
    std::vector<MenuItem> items{{{"Resume"}, [&game] { game.screens().close(); }}};
    if (game.can_save()) items.push_back(opener(game, "Save", save_screen));
    if (game.data().slots) items.push_back(opener(game, "Load", load_screen));
    items.push_back(opener(game, "Backlog", backlog_screen));
    if (game.stage()->history().last_choice()) {
        items.push_back({{"Back to the last choice"}, [&game] {
                             game.resume_with([](Stage& stage, Seconds now) { stage.press(Action::last_choice, now); });
                         }});
    }
    items.push_back(opener(game, "Settings", settings_screen));
    items.push_back(opener(game, "Controls", controls_screen));
    if (game.data().slots)
        items.push_back({{"Title screen"}, after_saving(game, "Leave anyway", [&game] { game.show_title(); })});
    items.push_back({{"Quit"}, after_saving(game, "Quit anyway", [&game] { game.quit(); })});
    return MenuPage::of("pause", "Paused", MenuShape::dialog, std::move(items));
}

MenuPage endings_screen(Game& game) {
    std::vector<MenuItem> items;
    std::size_t found = 0;
    for (const std::string& name : named_endings(game.story())) {
        const bool is_found = game.data().progress.endings().contains(name);
        found += is_found ? 1 : 0;
        items.push_back(
            {.text = {is_found ? name : "Not found yet"}, .heading = fmt::format("Ending {}", items.size() + 1)});
    }
    const std::string title = fmt::format("Endings: {} of {}", found, items.size());
    return MenuPage::of("endings", title, MenuShape::grid, std::move(items));
}

}  // namespace katari
