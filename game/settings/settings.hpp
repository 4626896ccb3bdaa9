#pragma once

#include <functional>

#include "base/diagnostic.hpp"
#include "draw/renderer_choice.hpp"
#include "phrases/phrases.hpp"
#include "playback/preferences.hpp"
#include "sound/mixer.hpp"

/// What a player can change. `Settings` holds the values, and one table, `all_settings`, gives each its key, label and
/// range, from which the command line, the settings file and the settings screen all work. `Bindings` does the same for
/// keys. `SettingsFile` keeps both between runs, and `make_legible` applies the settings to a story's theme.
namespace katari {

/// A mistake in how a command was called, rather than in a story.
class UsageError : public Error {
public:
    using Error::Error;
};

/// The player's changes to the story's theme.
struct Legibility {
    float text_size = 1;
    float box_opacity = 1;
    bool high_contrast = false;
    std::string font;  ///< Empty for the story's own.

    bool operator==(const Legibility&) const = default;
};

struct Settings {
    Preferences preferences;
    Legibility legibility;
    Volumes volumes;
    RendererChoice renderer = RendererChoice::automatic;
    bool full_screen = false;
    bool captions = false;
    bool speech = false;
    std::string language;  ///< Empty until the player chooses one.
};

/// One setting as text, which is how the command line, the settings file and the settings screen all know it.
struct Setting {
    /// A value that the settings screen offers, and its label.
    struct Offer {
        std::string value;
        std::optional<Phrase> phrase;
        std::string label;  ///< If it has no phrase.
    };

    std::string key;
    Phrase label;
    std::vector<Offer> offers;  ///< What the screen steps through.
    std::function<std::string(const Settings&)> read;
    /// Throws `UsageError`.
    std::function<void(std::string_view, Settings&)> write;
};

const std::vector<Setting>& all_settings();
/// Throws `UsageError`.
const Setting& find_setting(std::string_view key);

struct KeyAndValue {
    std::string_view key;
    std::string_view value;
};

/// Splits `KEY=VALUE`. Throws `UsageError`, which names `option`.
KeyAndValue split_assignment(std::string_view assignment, std::string_view option);

/// `settings` with each `KEY=VALUE` applied. Throws `UsageError`.
Settings with_assignments(const std::vector<std::string>& assignments, Settings settings = {});

}  // namespace katari
