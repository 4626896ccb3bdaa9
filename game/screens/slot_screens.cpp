#include <fmt/chrono.h>
#include <fmt/format.h>

#include "screens/screens.hpp"

namespace katari {
namespace {

/// The save screen grows by this many slots at a time, so that there are always more than this many empty.
constexpr std::size_t spare_slots = 8;

std::string slot_title(const Appearance& appearance, const std::string& slot) {
    if (slot == quick_slot) return appearance.phrase("Quick save");
    if (is_automatic_slot(slot)) return appearance.phrase("Automatic");
    return appearance.phrase("Slot {1}", slot);
}

MenuItem slot_item(const Appearance& appearance, const SaveSlots& slots, const std::string& slot) {
    MenuItem item{.text = {appearance.phrase("Empty")}, .heading = slot_title(appearance, slot), .picture = [] {
                      return Bitmap();
                  }};
    const std::optional<SaveSlots::Preview> preview = slots.preview(slot);
    if (!preview) return item;
    if (!preview->error.empty()) {
        item.text = {preview->error};
        return item;
    }
    item.text = {preview->summary.line};
    item.picture = [&slots, slot] { return slots.thumbnail(slot); };
    item.heading += fmt::format("  ·  {:%Y-%m-%d %H:%M}", local_time(preview->summary.time));
    return item;
}

}  // namespace

MenuPage load_screen(const Appearance& appearance, const SaveSlots& slots, GameCommands& game) {
    const std::vector<std::string> used = slots.used();
    const auto item_at = [&appearance, &slots, &game, used](std::size_t nth) {
        MenuItem item = slot_item(appearance, slots, used[nth]);
        item.activate = [&game, slot = used[nth]] { game.ask_to_load(slot); };
        return item;
    };
    return {.name = "load",
            .title = used.empty() ? appearance.phrase("Nothing is saved yet") : appearance.phrase("Load"),
            .shape = MenuShape::grid,
            .count = used.size(),
            .item = item_at};
}

MenuPage save_screen(const Appearance& appearance, const SaveSlots& slots, Saver& saver, ScreenHost& host) {
    const auto item_at = [&appearance, &slots, &saver, &host](std::size_t nth) {
        const std::string slot = std::to_string(nth + 1);
        const Callback save = [&saver, &host, slot] {
            saver.save(slot);
            host.refresh();
        };
        MenuItem item = slot_item(appearance, slots, slot);
        item.activate = [&appearance, &slots, &host, slot, save] {
            if (slots.has(slot)) {
                host.confirm(appearance.phrase("Slot {1} holds a save already.", slot), "Replace it", save);
            } else {
                save();
            }
        };
        return item;
    };
    std::size_t first_empty = 0;
    while (slots.has(std::to_string(first_empty + 1))) ++first_empty;
    return {.name = "save",
            .title = appearance.phrase("Save"),
            .shape = MenuShape::grid,
            .count = (slots.used().size() / spare_slots + 2) * spare_slots,
            .item = item_at,
            .focus = first_empty};
}

}  // namespace katari
