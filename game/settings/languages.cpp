#include "settings/languages.hpp"

#include <algorithm>

#include "base/language.hpp"
#include "story/translation.hpp"

namespace katari {

std::vector<std::string> languages_of(const Story& story) {
    std::vector<std::string> languages{story.language.empty() ? original_language : story.language};
    for (const Locale& locale : story.locales) {
        if (!is_same_language(locale.language, story.language)) languages.push_back(locale.language);
    }
    return languages;
}

std::string choose_language(const Story& story, std::span<const std::string> wishes) {
    const std::vector<std::string> languages = languages_of(story);
    if (languages.size() == 1) return languages.front();
    for (const std::string& wish : wishes) {
        const auto is_wish = [&](const std::string& each) { return is_same_language(each, wish); };
        if (const auto exact = std::ranges::find_if(languages, is_wish); exact != languages.end()) return *exact;
        if (const auto closest = closest_language(wish, languages)) return languages[*closest];
        for (const std::string& tag : fallback_languages(wish)) {
            const auto found =
                std::ranges::find_if(languages, [&](const std::string& each) { return is_same_language(each, tag); });
            if (found != languages.end()) return *found;
        }
    }
    return languages.front();
}

}  // namespace katari
