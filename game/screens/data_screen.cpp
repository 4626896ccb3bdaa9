// The screen from which a player exports and imports their data.
#include <algorithm>

#include "base/files.hpp"
#include "screens/screens.hpp"

namespace katari {
namespace {

namespace fs = std::filesystem;

/// From the newest.
std::vector<fs::path> exports_in(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::end(entry); entry.increment(error)) {
        if (entry->path().extension() == export_extension) files.push_back(entry->path());
    }
    std::ranges::sort(files, std::greater(), modification_time);
    return files;
}

}  // namespace

MenuPage data_screen(const Appearance& appearance, Storage& storage, GameCommands& game) {
    std::vector<MenuItem> items{
        {{appearance.phrase("Export everything to one file")}, [&game] { game.export_data(); }}};
    std::string note;
    if (const auto folder = storage.exchange_folder()) {
        note = appearance.phrase("To import a file, drop it on this window or put it in {1}", folder->string());
        for (const fs::path& file : exports_in(*folder))
            items.push_back(
                {{appearance.phrase("Import {1}", file.stem().string())}, [&game, file] { game.import_data(file); }});
    } else {
        items.push_back({{appearance.phrase("Import a file")}, [&storage] { storage.pick_file(); }});
    }
    MenuPage page = MenuPage::of("data", appearance.phrase("Your data"), MenuShape::list, std::move(items));
    page.note = std::move(note);
    return page;
}

}  // namespace katari
