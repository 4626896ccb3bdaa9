#include "play/appearance.hpp"

#include "play/story_assets.hpp"
#include "settings/languages.hpp"
#include "settings/legible_theme.hpp"

namespace katari {

Appearance::Appearance(const StoryBundle& bundle, const Settings& settings, std::string language, std::uint64_t seed)
    : bundle_(bundle), settings_(settings), seed_(seed) {
    set_language(std::move(language));
    refresh_theme();
}

void Appearance::set_language(std::string language) {
    const std::string& tag = language == original_language ? story().language : language;
    if (bundle_.translate && !translations_.contains(tag)) translations_[tag] = bundle_.translate(bundle_, tag);
    translation_ = translations_[tag];
    phrases_ = translation_.phrases(story());
    language_ = std::move(language);
}

void Appearance::refresh_theme() {
    theme_ = make_legible(bundle_.theme, settings_.legibility);
}

Presentation Appearance::presentation() const {
    return presentation_of(story(), theme_, *bundle_.typesetter, translation_, settings_.preferences, seed_);
}

PlayContext Appearance::play_context(ReadMarks& marks) const {
    return {.story = story(),
            .theme = theme_,
            .typesetter = *bundle_.typesetter,
            .marks = marks,
            .sounds = sound_files(story()),
            .preferences = settings_.preferences,
            .seed = seed_,
            .translation = translation_};
}

}  // namespace katari
