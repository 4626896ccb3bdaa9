#include "script/story_files.hpp"

#include <fmt/format.h>

#include "base/files.hpp"
#include "base/language.hpp"
#include "base/unicode.hpp"
#include "script/asset_list.hpp"
#include "story/assets.hpp"

namespace katari {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> files_of_kind(const fs::path& folder, std::string_view subfolder,
                                       bool (*wanted)(std::string_view)) {
    std::vector<std::string> files = list_files(folder, subfolder);
    std::erase_if(files, [wanted](const std::string& name) { return !wanted(name); });
    return files;
}

}  // namespace

bool is_yaml_file(std::string_view name) {
    return has_extension(name, {".yaml", ".yml"});
}

bool is_sound_file(std::string_view name) {
    return has_extension(name, {".ogg", ".opus", ".wav", ".flac", ".mp3"});
}

bool is_po_file(std::string_view name) {
    return has_extension(name, {".po"});
}

bool is_image_file(std::string_view name) {
    return has_extension(name, {".png", ".jpg", ".jpeg", ".webp", ".svg"});
}

std::string read_bytes(const fs::path& folder, const std::string& name, const UnsavedFiles& unsaved) {
    const auto path = locate_asset(folder, name);
    if (!path) throw Error("this file is outside the story's folder");
    const auto held = unsaved.find(*path);
    return held != unsaved.end() ? held->second : read_file(*path);
}

Diagnostic unreadable_file(std::string name, std::string failure) {
    return {.code = "unreadable-file",
            .file = std::move(name),
            .message = std::move(failure),
            .hint = "Make it an ordinary, readable file inside the story's folder."};
}

StoryFiles find_story_files(const fs::path& path, const UnsavedFiles& unsaved) {
    std::error_code error;
    fs::path main = unsaved.contains(path) ? fs::weakly_canonical(path, error) : fs::canonical(path, error);
    if (error) throw Error(fmt::format("cannot open the story {}: {}", path.string(), error.message()));
    if (fs::is_directory(main, error)) {
        main /= !fs::exists(main / "story.yaml", error) && fs::exists(main / "story.yml", error) ? "story.yml"
                                                                                                 : "story.yaml";
        if (!fs::exists(main, error)) throw Error(fmt::format("the folder {} has no story.yaml", path.string()));
    }
    for (fs::path above = main.parent_path(); above.has_relative_path() && main.stem() != "story";
         above = above.parent_path()) {
        if (above.filename() != "scenes" || !fs::exists(above.parent_path() / "story.yaml", error)) continue;
        throw Error(
            fmt::format("{} is one file of a story; name its folder, {}", path.string(), above.parent_path().string()));
    }
    StoryFiles files{
        .folder = main.parent_path(), .main = main.filename().string(), .fallback_title = main.stem().string()};
    files.fonts = files_of_kind(files.folder, "fonts", is_font_file);
    for (const std::string& clip : files_of_kind(files.folder, "voice", is_sound_file)) {
        const std::size_t name = clip.find('/') + 1;
        files.voices.emplace(fold(clip.substr(name, clip.rfind('.') - name)), clip);
    }
    for (const std::string& file : files_of_kind(files.folder, "locales", is_po_file)) {
        const std::string language = fs::path(file).stem().string();
        if (is_language_tag(language) && fs::path(file).parent_path() == "locales")
            files.locales.push_back({language, file});
    }
    if (files.fallback_title == "story") {
        files.scenes = files_of_kind(files.folder, "scenes", is_yaml_file);
        for (const auto& [file, text] : unsaved) {
            const std::string name = file.lexically_relative(files.folder).generic_string();
            if (name.starts_with("scenes/") && is_yaml_file(name) && !fs::exists(file, error))
                files.scenes.push_back(name);
        }
        files.fallback_title = files.folder.filename().string();
    }
    return files;
}

}  // namespace katari
