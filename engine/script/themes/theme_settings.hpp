#pragma once

#include <variant>

#include "theme/theme.hpp"

namespace katari {

/// Ties a key of a theme file to the value that it sets.
struct ThemeSetting {
    /// A string that names fonts.
    struct Fonts {
        std::string* families;
    };

    struct Image {
        std::string* file;
    };

    std::string path;  ///< Such as `box.panel.corner`.
    std::variant<float*, int*, bool*, Image, Seconds*, Color*, Fonts, std::vector<Tag>*, CueSound*> target;
    double least = 0;
    double most = 0;
};

/// Every setting of `theme`, apart from its effects and named styles.
std::vector<ThemeSetting> settings_of(Theme& theme);

}  // namespace katari
