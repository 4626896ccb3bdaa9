#include "story/translation.hpp"

#include "base/language.hpp"

namespace katari {
namespace {

/// Only endings and values share a context. So the title's key, which every frame asks for, is too short to need the
/// heap.
std::string label_key(const PassageContext& context, std::string_view source) {
    std::string key = context.written();
    if (context.who == passage_kind::ending || context.who == passage_kind::value) key += source;
    return key;
}

}  // namespace

const Markup& Translation::text(const Markup& source) const {
    const Markup* const found = table_ && table_->find_text ? table_->find_text(source) : nullptr;
    return found != nullptr ? *found : source;
}

const std::string& Translation::label(const PassageContext& context, const std::string& source) const {
    if (!table_) return source;
    const auto found = table_->labels.find(label_key(context, source));
    return found == table_->labels.end() ? source : found->second;
}

const std::string& Translation::language_of(const Markup& source, const Story& story) const {
    return table_ && &text(source) == &source ? table_->source_language : language(story);
}

std::string Translation::write(const Value& shown, std::optional<std::size_t> variable, const Markup& source,
                               const Story& story) const {
    if (const auto* words = std::get_if<std::string>(&shown); words != nullptr && variable && table_)
        return label({passage_kind::value, story.scope.variables[*variable]}, *words);
    if (type_of(shown) != Type::number) return to_string(shown);
    const bool is_in_source = language_of(source, story) == story.language;
    return (is_in_source ? story.numerals : numerals(story)).write(to_string(shown));
}

void add_plain_text(const Passage& passage, const std::string& text, Translation::Table& table,
                    Phrases::Wordings& menus) {
    if (passage.context.who == passage_kind::menu) {
        menus.emplace(passage.source, text);
    } else {
        table.labels.emplace(label_key(passage.context, passage.source), text);
    }
}

std::vector<const Locale*> locales_for(const Story& story, std::string_view language) {
    std::vector<const Locale*> serving;
    if (story.locales.empty()) return serving;
    const auto add = [&](std::string_view tag) {
        for (const Locale& locale : story.locales) {
            if (is_same_language(locale.language, tag) && std::ranges::count(serving, &locale) == 0)
                serving.push_back(&locale);
        }
    };
    add(language);
    // The source is offered too, so that `en-GB.po` does not serve those who ask for a story's own `en`.
    std::vector<std::string> offered{story.language};
    for (const Locale& locale : story.locales) offered.push_back(locale.language);
    if (const auto closest = closest_language(language, offered); closest && *closest > 0) add(offered[*closest]);
    for (const std::string& tag : fallback_languages(language)) {
        // Simplified Chinese may stand in for Traditional as a whole, but must not be mixed with it.
        const bool is_simplified = region_of(tag) == HanRegion::simplified;
        if (serving.empty() || is_simplified == (region_of(language) == HanRegion::simplified)) add(tag);
    }
    return serving;
}

}  // namespace katari
