#pragma once

#include "play/story_bundle.hpp"
#include "script/loader.hpp"

namespace katari {

/// Is given the errors in a translation, each time that one is read.
using TranslationWatcher = std::function<void(const std::string& language, std::vector<Diagnostic> errors)>;

struct OpenedStory {
    std::shared_ptr<StoryBundle> bundle;  ///< Null if there are errors.
    std::vector<Diagnostic> errors;       ///< With their source lines.
};

/// Makes a story ready to show. `typesetter` is one that has its fonts already; with none, they are opened.
OpenedStory open_bundle(LoadedStory loaded, TranslationWatcher watcher, std::shared_ptr<Typesetter> typesetter = {});
/// For a language that was asked for by name, the first error is thrown as a `StoryError`. Others are logged.
TranslationWatcher require_language(std::optional<std::string> language);
/// For a command that shows no pictures: the story in `language`, or else in its own. It adds any faults to the
/// story's.
Translation translate_if_valid(LoadedStory& loaded, const std::optional<std::string>& language);
/// The errors among `diagnostics`, with their source lines.
std::vector<Diagnostic> errors_among(std::vector<Diagnostic> diagnostics, const Files& files);

}  // namespace katari
