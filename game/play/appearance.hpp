#pragma once

#include "play/story_bundle.hpp"
#include "playback/play_context.hpp"
#include "settings/settings.hpp"

namespace katari {

/// A story as this player sees it: in their language, and with their changes to its theme. References to its theme
/// and translation stay valid when those change, but whatever was laid out with them must be made again.
class Appearance {
public:
    /// `bundle` and `settings` must outlive it. `seed` is for the text's random effects.
    Appearance(const StoryBundle& bundle, const Settings& settings, std::string language, std::uint64_t seed);
    Appearance(const Appearance&) = delete;
    Appearance& operator=(const Appearance&) = delete;

    void set_language(std::string language);
    /// Makes the theme again, from the settings as they now are.
    void refresh_theme();

    const StoryBundle& bundle() const { return bundle_; }
    const Story& story() const { return bundle_.story; }
    const Settings& settings() const { return settings_; }
    const Theme& theme() const { return theme_; }
    /// One of the story's languages, or whichever the command line asked for.
    const std::string& language() const { return language_; }
    const Translation& translation() const { return translation_; }
    /// The story's, translated.
    const std::string& title() const { return translation_.title(story().title); }

    /// One of Katari's own phrases in the language, with `first` and `second` in place of `{1}` and `{2}`.
    std::string phrase(Phrase english, std::string_view first = {}, std::string_view second = {}) const {
        return phrases_(english, first, second);
    }

    Presentation presentation() const;
    PlayContext play_context(ReadMarks& marks) const;

private:
    const StoryBundle& bundle_;
    const Settings& settings_;
    std::uint64_t seed_;
    Theme theme_;
    std::string language_;
    Translation translation_;
    Phrases phrases_;
    /// By language tag. They are kept because libgettextpo leaks a little each time it reads a file.
    std::map<std::string, Translation> translations_;
};

}  // namespace katari
