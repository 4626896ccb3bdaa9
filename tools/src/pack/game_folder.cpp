#include "pack/game_folder.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include "base/files.hpp"
#include "base/language.hpp"
#include "base/unicode.hpp"
#include "compiled/compiled_story.hpp"
#include "gettext/po_library.hpp"
#include "job/interruption.hpp"
#include "locale/translation_reader.hpp"
#include "pack/font_packer.hpp"
#include "pack/metadata.hpp"
#include "pack/subset.hpp"
#include "packed/manifest.hpp"
#include "script/asset_list.hpp"
#include "story/assets.hpp"

namespace katari {
namespace {

namespace fs = std::filesystem;

/// Copies a file's contents alone, with no times, owner, permissions or image metadata. It follows links, and does
/// nothing if `to` is there already.
void copy_bytes(const fs::path& from, const fs::path& to) {
    DeferredInterruption::check();
    fs::create_directories(to.parent_path());
    if (fs::exists(to)) return;
    append_to_file(to, is_image_file(to.string()) ? without_metadata(read_file(from)) : read_file(from));
}

/// Whether a file in fonts/ is a licence to pass on. Documents such as PDFs are left out, since a bought licence comes
/// as one, and names its buyer.
bool is_licence_file(const std::string& name) {
    const std::string stem = fold(fs::path(name).stem().string());
    return !is_font_file(name) && !is_image_file(name) &&
           !has_extension(name, {".pdf", ".doc", ".docx", ".rtf", ".eml", ".zip"}) &&
           (stem.starts_with("ofl") || stem.ends_with("-ofl") || stem.starts_with("copying") ||
            stem.find("licen") != std::string::npos);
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
    std::erase_if(files, [](const std::string& file) { return !is_licence_file(file); });
    append(files, story.files->list("licences", Files::all));
    std::erase_if(files, [](const std::string& file) { return file.ends_with('~') || has_extension(file, {".bak"}); });
    constexpr std::string_view prefix = "licences/";
    for (const std::string& file : files)
        copy_bytes(story.files->fetch(file),
                   folder / "story" / file.substr(file.starts_with(prefix) ? prefix.size() : 0));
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

    progress.start("Copying images and sounds", assets.size());
    for (const Asset& asset : assets) {
        if (asset.kind != Asset::Kind::font)
            copy_bytes(story.files->fetch(asset.path), folder / packed_name::assets / portable_path(asset.path));
        progress.advance();
    }

    GameFolder written{{packed_name::marker, packed_name::manifest}, fonts.needs_dictionaries};
    append(written.first_files, write_compiled_story(story, loaded.theme, std::span(languages).subspan(1), folder));
    append(written.first_files, std::move(fonts.files_for_the_story));
    write_manifest(std::move(manifest), folder);
    return written;
}

}  // namespace katari
