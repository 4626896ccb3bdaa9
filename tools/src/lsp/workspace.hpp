#pragma once

#include <memory>

#include "lsp/editor_text.hpp"
#include "script/loader.hpp"

namespace katari {

/// The texts that an editor holds, by their full paths. They stand in for what is on disk.
using UnsavedFiles = std::map<std::filesystem::path, std::string>;

/// A story of which the editor has at least one file open.
struct OpenStory {
    std::filesystem::path main;
    TreeCache trees;
    std::shared_ptr<const LoadedStory> loaded;
    /// The last load with no YAML syntax error. Completion uses its names while a file is half typed.
    std::shared_ptr<const LoadedStory> last_readable;
    bool is_stale = true;
};

/// The files that an editor has open, and the stories that they are part of.
class Workspace {
public:
    void open(const std::filesystem::path& file, std::string uri, std::string text);
    void close(const std::filesystem::path& file);
    /// Marks every story as changed, since files may have changed on disk.
    void touch();

    /// The story that a file belongs to, which may not be loaded yet. Null if it is no part of one.
    OpenStory* find_story(const std::filesystem::path& file);
    /// Like `find_story`, but loads the story again first if it has changed.
    OpenStory* find_loaded_story(const std::filesystem::path& file);
    /// The stories that have changed since the last call, each loaded again.
    std::vector<OpenStory*> take_changed();

    const UnsavedFiles& unsaved() const { return unsaved_; }
    /// The file's text in the editor, or else on disk. Empty if it cannot be read.
    EditorText text_of(const std::filesystem::path& file) const;
    /// The file's URI, in the editor's own spelling if it has opened the file.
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
