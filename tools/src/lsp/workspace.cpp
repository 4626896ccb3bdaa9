#include "lsp/workspace.hpp"

#include <algorithm>
#include <utility>

#include "base/files.hpp"
#include "lsp/uri.hpp"
#include "script/yaml/lines.hpp"
#include "vfs/disk_files.hpp"
#include "vfs/memory_files.hpp"
#include "vfs/paths.hpp"

namespace katari {
namespace {

namespace fs = std::filesystem;

/// An editor sends every YAML file that it opens, and most are not stories.
bool lists_scenes(std::string_view text) {
    for (auto line = first_line_from(text, 0); line; line = line_after(text, line->end)) {
        if (text.substr(line->start).starts_with("scenes:") || text.substr(line->start).starts_with("\uFEFFscenes:"))
            return true;
    }
    return false;
}

}  // namespace

/// A file belongs to the nearest story.yaml above it. One with a `scenes:` key is a story of its own, unless it is in
/// that story's scenes/ folder.
OpenStory* Workspace::find_story(const fs::path& file) {
    const auto story_at = [this](const fs::path& main) {
        OpenStory& story = stories_[main];
        story.main = main;
        return &story;
    };
    const auto text = unsaved_.find(file);
    const bool stands_alone = stories_.contains(file) || (text != unsaved_.end() && lists_scenes(text->second));
    for (fs::path folder = file.parent_path(); folder.has_relative_path(); folder = folder.parent_path()) {
        for (const char* name : {"story.yaml", "story.yml"}) {
            std::error_code missing;
            const bool may_belong = !stands_alone || *file.lexically_relative(folder).begin() == "scenes";
            if (may_belong && fs::exists(folder / name, missing)) return story_at(folder / name);
        }
    }
    return stands_alone ? story_at(file) : nullptr;
}

void Workspace::mark_changed(OpenStory& story) {
    story.is_stale = true;
    if (std::ranges::count(changed_, &story) == 0) changed_.push_back(&story);
}

void Workspace::open(const fs::path& file, std::string uri, std::string text) {
    unsaved_[file] = std::move(text);
    uris_[file] = std::move(uri);
    if (OpenStory* story = find_story(file)) mark_changed(*story);
}

void Workspace::close(const fs::path& file) {
    if (OpenStory* story = find_story(file)) mark_changed(*story);
    unsaved_.erase(file);
}

void Workspace::touch() {
    for (auto& [main, story] : stories_) mark_changed(story);
}

StorySource Workspace::source_of(const OpenStory& story) const {
    const fs::path folder = story.main.parent_path();
    MemoryFiles::Texts texts;
    for (const auto& [file, text] : unsaved_) {
        const std::string name = file.lexically_relative(folder).generic_string();
        if (stays_inside(name)) texts[name] = text;
    }
    return {std::make_shared<MemoryFiles>(std::move(texts), std::make_shared<DiskFiles>(folder)),
            story.main.filename().string()};
}

void Workspace::refresh(OpenStory& story) const {
    if (!std::exchange(story.is_stale, false)) return;
    const StorySource source = source_of(story);
    try {
        story.loaded =
            std::make_shared<const LoadedStory>(load_story(source, {.cache = &story.trees, .outline = true}));
    } catch (const Error& error) {
        story.loaded = std::make_shared<const LoadedStory>(
            LoadedStory{{source.files}, built_in_theme(), {unreadable_file(source.main, error.what())}});
    }
    if (story.loaded->outline.is_whole || !story.last_readable) story.last_readable = story.loaded;
}

OpenStory* Workspace::find_loaded_story(const fs::path& file) {
    OpenStory* story = find_story(file);
    if (story != nullptr) refresh(*story);
    return story;
}

std::vector<OpenStory*> Workspace::take_changed() {
    for (OpenStory* story : changed_) refresh(*story);
    return std::exchange(changed_, {});
}

EditorText Workspace::text_of(const fs::path& file) const {
    if (const auto held = unsaved_.find(file); held != unsaved_.end()) return EditorText(held->second);
    try {
        return EditorText(is_yaml_file(file.string()) || is_po_file(file.string()) ? read_file(file) : "");
    } catch (const Error&) {
        return EditorText("");
    }
}

std::string Workspace::uri_of(const fs::path& file) const {
    const auto spelt = uris_.find(file);
    return spelt != uris_.end() ? spelt->second : uri_of_path(file);
}

}  // namespace katari
