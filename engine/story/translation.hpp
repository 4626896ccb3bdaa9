#pragma once

#include <functional>
#include <map>
#include <memory>

#include "phrases/phrases.hpp"
#include "story/passages.hpp"

namespace katari {

/// A story in one language: it stands between each of the story's texts and whoever shows it. Places, identities
/// and logic are the same in every language. It is cheap to copy, and at first changes nothing.
class Translation {
public:
    struct Table {
        std::string language;
        std::string source_language;  ///< Of whatever is not translated.
        /// Given one of the story's own texts, which it knows by its address. Null if that is not translated.
        std::function<const Markup*(const Markup&)> find_text;
        std::map<std::string, std::string> labels;  ///< The title, endings, captions and values.
        Phrases phrases;
        Numerals numerals;
    };

    Translation() = default;
    explicit Translation(Table table) : table_(std::make_shared<const Table>(std::move(table))) {}

    /// Each gives `source` itself if it is not translated.
    const Markup& text(const Markup& source) const;
    const std::string& label(const PassageContext& context, const std::string& source) const;
    const std::string& title(const std::string& source) const { return label({passage_kind::title}, source); }
    const std::string& ending(const std::string& source) const { return label({passage_kind::ending}, source); }
    const std::string& caption(const std::string& file, const std::string& source) const {
        return label({passage_kind::caption, file}, source);
    }
    /// A value as the player reads it within `text(source)`. A text is translated only as the value of a `variable`.
    std::string write(const Value& shown, std::optional<std::size_t> variable, const Markup& source,
                      const Story& story) const;

    /// The translated title, endings, captions and values, keyed as in `Table::labels`.
    std::map<std::string, std::string> labels() const { return table_ ? table_->labels : decltype(Table::labels)(); }

    const std::string& language(const Story& story) const { return table_ ? table_->language : story.language; }
    /// The language that `text(source)` is in, which is the story's own if `source` is not translated.
    const std::string& language_of(const Markup& source, const Story& story) const;
    const Numerals& numerals(const Story& story) const { return table_ ? table_->numerals : story.numerals; }
    Phrases phrases(const Story& story) const { return table_ ? table_->phrases : Phrases(story.language); }

    bool operator==(const Translation&) const = default;

private:
    std::shared_ptr<const Table> table_;
};

/// Adds `text` as the translation of a passage that has no markup. An earlier translation of it is kept.
void add_plain_text(const Passage& passage, const std::string& text, Translation::Table& table,
                    Phrases::Wordings& menus);

/// The story's translations that serve `language`, best first: its own, the closest other form of it, and then those
/// for `de` if it is `de-AT`.
std::vector<const Locale*> locales_for(const Story& story, std::string_view language);

}  // namespace katari
