#pragma once

#include <functional>
#include <memory>

#include "story/translation.hpp"
#include "text/typesetter.hpp"
#include "theme/theme.hpp"

namespace katari {

/// A loaded story, with all that is needed to show it. It comes from source files or from a pack.
struct StoryBundle {
    Story story;
    Theme theme;
    std::shared_ptr<Typesetter> typesetter;  ///< It has the story's fonts.
    /// Gives the story in a language. Without it, there is only the story's own.
    std::function<Translation(const StoryBundle&, const std::string& language)> translate;
    /// Each language's name in itself, by tag. Only a packed game has these, since its player cannot work them out.
    std::map<std::string, std::string> language_names;
    std::filesystem::path icon;
};

}  // namespace katari
