#pragma once

#include <functional>
#include <memory>

#include "story/translation.hpp"
#include "text/typesetter.hpp"
#include "theme/theme.hpp"

namespace katari {

/// A story as it stands, with all that is needed to show it.
struct StoryBundle {
    Story story;
    Theme theme;
    std::shared_ptr<Typesetter> typesetter;  ///< It has the story's fonts.
    /// Gives the story in a language. Without it, there is only the story's own.
    std::function<Translation(const StoryBundle&, const std::string& language)> translate;
    /// For a packed game, whose player cannot work these out.
    std::map<std::string, std::string> language_names;
    std::filesystem::path icon;
};

}  // namespace katari
