#include <fmt/chrono.h>
#include <fmt/format.h>

#include "app/screens.hpp"

namespace katari {
namespace {

/// More are offered as these fill up.
constexpr std::size_t spare_slots = 8;

std::string slot_title(const Game& game, const std::string& slot) {
    return slot == quick_slot        ? game.say("Quick save")
           : is_automatic_slot(slot) ? game.say("Automatic")
                                     : game.say("Slot {1}", slot);
}

MenuItem slot_item(const Game& game, SaveSlots& slots, const std::string& slot) {
    MenuItem item{.text = {game.say("Empty")}, .heading = slot_title(game, slot), .picture = [] { return Bitmap(); }};
    const std::optional<SaveSlots::Preview> preview = slots.preview(slot);
    if (!preview) return item;
    item.text = {preview->error.empty() ? preview->summary.line : preview->error};
    if (!preview->error.empty()) return item;
    item.picture = [&slots, slot] { return slots.thumbnail(slot); };
    item.heading += fmt::format("  ·  {:%Y-%m-%d %H:%M}", local_time(preview->summary.time));
    return item;
}

}  // namespace

void ask_to_load(Game& game, const std::string& slot) {
    std::optional<SaveSlots>& slots = game.data().slots;
    if (!slots || !slots->has(slot)) return game.tell(game.say("There is no such save yet"));
    const Callback load = [&game, slot] { game.load(slot); };
    game.has_unsaved_progress()
        ? confirm(game, game.say("Loading loses what you have played since your last save."), "Load", load)
        : load();
}

MenuPage load_screen(Game& game) {
    SaveSlots& slots = game.data().slots.value();
    const std::vector<std::string> used = slots.used();
    return {"load", used.empty() ? game.say("Nothing is saved yet") : game.say("Load"), MenuShape::grid, used.size(),
            [&game, &slots, used](std::size_t nth) {
                MenuItem item = slot_item(game, slots, used[nth]);
                item.activate = [&game, slot = used[nth]] { ask_to_load(game, slot); };
                return item;
            }};
}

MenuPage save_screen(Game& game) {
    SaveSlots& slots = game.data().slots.value();
    const std::size_t count = (slots.used().size() / spare_slots + 2) * spare_slots;
    MenuPage page{"save", game.say("Save"), MenuShape::grid, count, [&game, &slots](std::size_t nth) {
                      const std::string slot = std::to_string(nth + 1);
                      const Callback save = [&game, slot] {
                          game.save(slot);
                          game.screens().refresh();
                      };
                      MenuItem item = slot_item(game, slots, slot);
                      item.activate = [&game, &slots, slot, save] {
                          slots.has(slot)
                              ? confirm(game, game.say("Slot {1} holds a save already.", slot), "Replace it", save)
                              : save();
                      };
                      return item;
                  }};
    while (slots.has(std::to_string(page.focus + 1))) ++page.focus;
    return page;
}

}  // namespace katari
