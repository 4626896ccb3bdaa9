#pragma once

#include <memory>

#include "lsp/editor_text.hpp"
#include "script/loader.hpp"

namespace katari {

/// The texts that an editor holds, by their full paths. They stand in for what is on disk.
using UnsavedFiles = std::map<std::filesystem::path, std::string>;

/// One story that an editor has a file of open.
struct OpenStory {
    std::filesystem::path main;
    TreeCache trees;
    std::shared_ptr<const LoadedStory> loaded;
    /// The last that YAML could read all of. Its names stand while the file is half typed.
    std::shared_ptr<const LoadedStory> last_readable;
    bool is_stale = true;
};

/// The files that an editor has open, and the stories that they are part of.
class Workspace {
public:
    void open(const std::filesystem::path& file, std::string uri, std::string text);
    void close(const std::filesystem::path& file);
    /// Files may have changed on disk.
    void touch();

    /// Null if the file is no part of a story.
    OpenStory* find_story(const std::filesystem::path& file);
    /// The same, up to date.
    OpenStory* story_of(const std::filesystem::path& file);
    /// Those that have changed since the last call, up to date.
    std::vector<OpenStory*> take_changed();

    const UnsavedFiles& unsaved() const { return unsaved_; }
    /// As the editor has it, or else the disk. Empty if it cannot be read.
    EditorText text_of(const std::filesystem::path& file) const;
    /// As the editor spells it, if it has the file open.
    std::string uri_of(const std::filesystem::path& file) const;

private:
    void mark_changed(OpenStory& story);
    StorySource source_of(const OpenStory& story) const;
    void refresh(OpenStory& story) const;

    UnsavedFiles unsaved_;
    std::map<std::filesystem::path, std::string> uris_;
    std::map<std::filesystem::path, OpenStory> stories_;
    std::vector<OpenStory*> changed_;
};

}  // namespace katari
