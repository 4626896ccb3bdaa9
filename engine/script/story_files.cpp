#include "script/story_files.hpp"

#include <fmt/format.h>

#include "base/language.hpp"
#include "base/unicode.hpp"
#include "vfs/disk_files.hpp"
#include "vfs/paths.hpp"

namespace katari {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> files_of_kind(const Files& files, std::string_view subfolder,
                                       bool (*wanted)(std::string_view)) {
    std::vector<std::string> names = files.list(subfolder, Files::all);
    std::erase_if(names, [wanted](const std::string& name) { return !wanted(name); });
    return names;
}

}  // namespace

Diagnostic unreadable_file(std::string name, std::string failure) {
    return {.code = "unreadable-file",
            .file = std::move(name),
            .message = std::move(failure),
            .hint = "Make it an ordinary, readable file inside the story's folder."};
}

StorySource story_on_disk(const fs::path& path) {
    std::error_code error;
    fs::path main = fs::canonical(path, error);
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
    return {std::make_shared<DiskFiles>(main.parent_path()), main.filename().string()};
}

StoryFiles find_story_files(const StorySource& source) {
    const Files& files = *source.files;
    StoryFiles found{.fonts = files_of_kind(files, "fonts", is_font_file),
                     .fallback_title = fs::path(source.main).stem().string()};
    for (const std::string& clip : files_of_kind(files, "voice", is_sound_file)) {
        const std::size_t name = clip.find('/') + 1;
        found.voices.emplace(fold(clip.substr(name, clip.rfind('.') - name)), clip);
    }
    for (const std::string& file : files_of_kind(files, "locales", is_po_file)) {
        const std::string language = fs::path(file).stem().string();
        if (is_language_tag(language) && fs::path(file).parent_path() == "locales")
            found.locales.push_back({language, file});
    }
    // Only a story.yaml owns its folder. Any other story is one file, and may share it.
    if (found.fallback_title == "story") {
        found.scenes = files_of_kind(files, "scenes", is_yaml_file);
        found.fallback_title = files.folder().filename().string();
    }
    return found;
}

}  // namespace katari
