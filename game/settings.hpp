#pragma once

#include "base/diagnostic.hpp"
#include "sdl/window.hpp"
#include "sound/mixer.hpp"
#include "stage/preferences.hpp"

namespace katari {

/// A mistake in how a command was called, rather than in a story.
class UsageError : public Error {
public:
    using Error::Error;
};

struct Settings {
    Preferences preferences;
    sdl::RendererChoice renderer = sdl::RendererChoice::automatic;
    bool full_screen = false;
    Volumes volumes;
};

struct KeyAndValue {
    std::string_view key;
    std::string_view value;
};

/// Splits `KEY=VALUE`. Throws `UsageError`, which names `option`.
KeyAndValue split_assignment(std::string_view assignment, std::string_view option);

/// Applies `KEY=VALUE`. Throws `UsageError`.
void apply_setting(std::string_view assignment, Settings& settings);

}  // namespace katari
