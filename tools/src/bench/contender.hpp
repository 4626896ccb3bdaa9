#pragma once

#include "corpus.hpp"
#include "support/desktop.hpp"

namespace katari {

/// An engine with its own copy of a made story. Each writes a trace like Katari's, so one measure serves them all.
struct Contender {
    /// The command that plays `scene`, with text that appears at once.
    std::function<Strings(const std::string& scene)> play;
    /// The command that plays from the start, and reloads after an edit.
    Strings watch;
    Strings check;
    /// The key that skips to the next choice.
    std::string jump_key;
    /// Empty if it reloads by itself.
    std::string reload_key;
    /// The file of the `nth` scene.
    std::function<std::filesystem::path(std::size_t nth)> scene_file;
    Environment environment;
};

Contender katari_with(const MadeStory& story, const std::string& renderer);
/// Each writes its project in `folder`. Godot plays only `shake`.
Contender renpy_with(const MadeStory& story, const Folder& folder);
Contender godot_with(const MadeStory& story, const Folder& folder);

}  // namespace katari
