#pragma once

#include <map>
#include <memory>
#include <unordered_map>

#include "base/phrases.hpp"
#include "story/story.hpp"

namespace katari {

/// A story in one language: it stands between each of the story's texts and whoever shows it. Places, identities
/// and logic are the same in every language. It is cheap to copy, and at first changes nothing.
class Translation {
public:
    struct Table {
        std::string language;
        std::string source_language;                      ///< Of whatever is not translated.
        std::unordered_map<const Markup*, Markup> texts;  ///< By the story's own.
        Phrases::Wordings labels;                         ///< The title, endings and captions, likewise.
        Phrases phrases;
    };

    Translation() = default;
    explicit Translation(Table table) : table_(std::make_shared<const Table>(std::move(table))) {}

    /// Each gives `source` itself if it is not translated.
    const Markup& text(const Markup& source) const;
    const std::string& label(const std::string& source) const;

    const std::string& language(const Story& story) const { return table_ ? table_->language : story.language; }
    /// Of `text(source)`.
    const std::string& language_of(const Markup& source, const Story& story) const;
    Phrases phrases(const Story& story) const { return table_ ? table_->phrases : Phrases(story.language); }

    bool operator==(const Translation&) const = default;

private:
    std::shared_ptr<const Table> table_;
};

/// The story's translations that serve `language`, best first: those for `de-AT`, and then for `de`.
std::vector<const Locale*> locales_for(const Story& story, std::string_view language);

}  // namespace katari
