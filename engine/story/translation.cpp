#include "story/translation.hpp"

#include "base/language.hpp"

namespace katari {
namespace {

/// Only endings share a context. So the title's key, which every frame asks for, is too short to need the heap.
std::string label_key(const PassageContext& context, std::string_view source) {
    std::string key = context.written(1);
    if (context.who == passage_kind::ending) key += source;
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
    for (const std::string& tag : fallback_languages(language)) {
        for (const Locale& locale : story.locales) {
            if (is_same_language(locale.language, tag)) serving.push_back(&locale);
        }
    }
    return serving;
}

}  // namespace katari
