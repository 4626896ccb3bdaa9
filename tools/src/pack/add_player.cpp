#include "pack/add_player.hpp"

#include <nlohmann/json.hpp>

#include "base/files.hpp"
#include "compiled/compiled_story.hpp"
#include "image/codecs.hpp"
#include "packed/manifest.hpp"
#include "saves/read_mark_file.hpp"
#include "story/assets.hpp"
#include "transcode/source_image.hpp"
#include "vfs/disk_files.hpp"

namespace katari {
namespace {

namespace fs = std::filesystem;

std::string as_html(std::string_view text) {
    static const std::map<char, const char*> entities{
        {'&', "&amp;"}, {'<', "&lt;"}, {'>', "&gt;"}, {'"', "&quot;"}, {'\'', "&#39;"}};
    std::string html;
    for (const char byte : text) html += entities.contains(byte) ? entities.at(byte) : std::string{byte};
    return html;
}

/// Replaces each of `placeholders` in a web page. It makes one pass, so that a title that spells one is left as it is.
std::string filled_in(std::string_view page, const std::map<std::string_view, std::string>& placeholders) {
    std::string html;
    while (!page.empty()) {
        const auto placeholder =
            std::ranges::find_if(placeholders, [&](const auto& each) { return page.starts_with(each.first); });
        html += placeholder == placeholders.end() ? std::string{page.front()} : as_html(placeholder->second);
        page.remove_prefix(placeholder == placeholders.end() ? 1 : placeholder->first.size());
    }
    return html;
}

/// Gives the web page the game's title, and the files to download before it starts.
void fill_in_page(const Story& story, const GameFolder& game, const fs::path& pack) {
    nlohmann::json sizes{{"player.wasm", fs::file_size(pack / "player.wasm")}};
    std::vector<std::string> first = game.first_files;
    first.emplace_back(packed_name::icon);
    // The runtime has the dictionaries at its top. They are large, so only a story that needs them keeps them.
    if (game.needs_dictionaries) {
        first.emplace_back(packed_name::dictionaries);
        rename_file(pack / packed_name::dictionaries, pack / "game" / packed_name::dictionaries);
    }
    fs::remove(pack / packed_name::dictionaries);
    for (const std::string& file : first) sizes["game/" + file] = fs::file_size(pack / "game" / file);
    write_file(pack / "index.html", filled_in(read_file(pack / "index.html"), {{"@TITLE@", story.title},
                                                                               {"@LANGUAGE@", story.language},
                                                                               {"@FOLDER@", data_folder_name(story.id)},
                                                                               {"@FILES@", sizes.dump()}}));
}

/// Writes a PNG over the filler that the Windows player has as its icon resource. A PNG marks its own end, so the
/// padding after it does no harm.
void put_icon_in(const fs::path& program, const std::string& icon) {
    constexpr std::string_view filler = "KatariIconKatariIcon";
    constexpr std::size_t room = 280'000;
    std::string bytes = read_file(program);
    const std::size_t at = bytes.find(filler);
    if (at == std::string::npos || icon.size() > room) throw Error("the Windows player has no room for the icon");
    write_file(program, bytes.replace(at, room, icon + std::string(room - icon.size(), '\0')));
}

/// The program's file name. It must not be that of a folder beside it, or one that Windows keeps for a device.
std::string program_name(const std::string& title) {
    static const NameTable taken{"",    "game", "licences", "contents.txt", "con",  "prn",
                                 "aux", "nul",  "com1",     "com2",         "com3", "lpt1"};
    const std::string name = safe_file_name(title);
    return taken.find(name) || name.starts_with("lib") ? "Play " + name : name;
}

}  // namespace

void add_player(const Story& story, const GameFolder& game, const fs::path& runtime, const fs::path& pack) {
    for (const std::string& file : list_files(runtime, ".")) {
        if (file == runtime_format_file) continue;
        fs::create_directories((pack / file).parent_path());
        write_file(pack / file, read_file(runtime / file));
    }
    const fs::path icon = pack / "game" / packed_name::icon;
    const fs::path picture =
        story.icon.empty() ? runtime.parent_path().parent_path() / "icon.svg" : story.files->fetch(story.icon);
    write_png(icon, load_source_image({&picture, 1}, {.size = {256, 256}, .fit = Fit::contain}));
    if (fs::exists(pack / "index.html")) {
        fill_in_page(story, game, pack);
    } else if (fs::exists(pack / "player.exe")) {
        put_icon_in(pack / "player.exe", read_file(icon));
        rename_file(pack / "player.exe", pack / (program_name(story.title) + ".exe"));
    } else {
        fs::permissions(pack / "player", fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec,
                        fs::perm_options::add);
        rename_file(pack / "player", pack / program_name(story.title));
    }
}

}  // namespace katari
