#include "pack/game_folder.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include "base/files.hpp"
#include "base/language.hpp"
#include "base/parallel.hpp"
#include "base/unicode.hpp"
#include "compiled/compiled_story.hpp"
#include "gettext/po_library.hpp"
#include "job/interruption.hpp"
#include "locale/translation_reader.hpp"
#include "pack/font_packer.hpp"
#include "pack/sound_tags.hpp"
#include "pack/subset.hpp"
#include "packed/manifest.hpp"
#include "script/asset_list.hpp"
#include "story/assets.hpp"
#include "transcode/source_image.hpp"

namespace katari {
namespace {

namespace fs = std::filesystem;

/// A packed file is written afresh, so it has none of the original's times, owner or permissions.
void write_new_file(const fs::path& file, std::string_view bytes) {
    DeferredInterruption::check();
    fs::create_directories(file.parent_path());
    if (!fs::exists(file)) append_to_file(file, bytes);
}

void write_images_and_sounds(const Story& story, std::span<const Asset> assets, const fs::path& folder,
                             ProgressBar& progress) {
    std::map<std::string, const Asset*> by_path;
    for (const Asset& asset : assets) {
        if (asset.kind != Asset::Kind::font) by_path.emplace(portable_path(asset.path), &asset);
    }
    const std::vector<std::pair<std::string, const Asset*>> files(by_path.begin(), by_path.end());
    progress.start("Copying images and sounds", files.size());
    parallel_for(files.size(), [&](std::size_t index) {
        const auto& [path, asset] = files[index];
        const fs::path source = story.files->fetch(asset->path);
        write_new_file(folder / path, asset->kind == Asset::Kind::image ? pack_image(source) : without_tags(source));
        progress.advance();
    });
}

/// Whether a file in fonts/ holds the text of an open licence, which must go with its font. A bought licence or its
/// receipt names the buyer, whatever the file is called.
bool is_open_licence(const Files& files, const std::string& file) {
    const std::string stem = fold(fs::path(file).stem().string());
    const auto is_in_name = [&](const char* word) { return stem.find(word) != std::string::npos; };
    if (std::ranges::none_of(std::array{"ofl", "ufl", "copy", "licen"}, is_in_name)) return false;
    std::string words = files.read(file);
    // Without its zero bytes, English in UTF-16 reads as ASCII.
    std::erase_if(words, [](unsigned char each) { return each <= ' '; });
    constexpr std::array openings{"SILOPENFONTLICENSEVersion",   "TERMSANDCONDITIONSFORUSE,REPRODUCTION",
                                  "GENERALPUBLICLICENSEVersion", "UBUNTUFONTLICENCEVersion",
                                  "IPAFontLicenseAgreement",     "Permissionisherebygranted,freeofcharge"};
    return std::ranges::any_of(openings, [&](const char* opening) { return words.find(opening) != std::string::npos; });
}

/// What editors and file managers leave in a folder.
bool is_litter(const std::string& file) {
    const std::string name = fold(fs::path(file).filename().string());
    return name.starts_with('.') || name.ends_with('~') || name.ends_with(".bak") || name == "thumbs.db" ||
           name == "desktop.ini";
}

void write_licences(const Story& story, std::span<const FontFace> fonts, const fs::path& folder) {
    fs::create_directories(folder);
    std::string notices;
    for (const FontFace& font : fonts) {
        const std::string licence = licence_of(font);
        notices += fmt::format("{}, cut down to the characters that this game uses\n{}\n", font.family, licence);
        const auto is_named = [&](const char* name) { return licence.find(name) != std::string::npos; };
        if (std::ranges::none_of(std::array{"Open Font", "OFL", "Apache", "GPL", "Bitstream"}, is_named))
            spdlog::warn("the font {} names no open licence; make sure that you may pass it on", font.family);
    }
    write_file(folder / "fonts.txt", notices);
    std::vector<std::string> files = story.files->list("fonts", Files::all);
    std::erase_if(files, [&](const std::string& file) { return is_font_file(file) || is_litter(file); });
    std::erase_if(files, [&](const std::string& file) {
        const bool is_open = is_open_licence(*story.files, file);
        if (!is_open) spdlog::info("{} is left out; if players must have it, move it to licences/", file);
        return !is_open;
    });
    append(files, story.files->list("licences", Files::all));
    std::erase_if(files, is_litter);
    constexpr std::string_view prefix = "licences/";
    for (const std::string& file : files)
        write_new_file(folder / "story" / file.substr(file.starts_with(prefix) ? prefix.size() : 0),
                       story.files->read(file));
}

}  // namespace

GameFolder write_game_folder(const LoadedStory& loaded, const fs::path& pack, ProgressBar& progress) {
    const Story& story = loaded.story;
    const fs::path folder = pack / "game";
    fs::create_directories(folder / packed_name::assets);
    Manifest manifest;
    std::vector<Asset> assets = story.assets;
    std::vector<Translation> languages(1);  // The first is the story's source.
    if (!story.language.empty()) manifest.language_names[story.language] = language_name(story.language);
    for (const Locale& locale : story.locales) {
        LoadedTranslation read = load_translation(story, loaded.theme.vocabulary, locale.language, parse_po);
        append(assets, std::move(read.assets));
        languages.push_back(read.translation);
        manifest.language_names[locale.language] = language_name(locale.language);
    }

    progress.start("Cutting down fonts");
    FontPack fonts = pack_fonts(story, loaded.theme, languages, assets, folder);
    manifest.fonts = std::move(fonts.catalogue);
    manifest.story_fonts = std::move(fonts.story_fonts);
    write_licences(story, fonts.originals, pack / "licences");

    write_images_and_sounds(story, assets, folder / packed_name::assets, progress);

    GameFolder written{{packed_name::marker, packed_name::manifest}, fonts.needs_dictionaries};
    append(written.first_files, write_compiled_story(story, loaded.theme, std::span(languages).subspan(1), folder));
    append(written.first_files, std::move(fonts.files_for_the_story));
    write_manifest(std::move(manifest), folder);
    return written;
}

}  // namespace katari
