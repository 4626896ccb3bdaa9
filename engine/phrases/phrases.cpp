#include "phrases/phrases.hpp"

#include "base/language.hpp"

namespace katari {

Phrases::Phrases(std::string_view language, std::shared_ptr<const Wordings> wordings) : wordings_(std::move(wordings)) {
    const HanRegion region = region_of(language);
    if (region == HanRegion::japanese) column_ = &PhraseRow::japanese;
    if (region == HanRegion::simplified || region == HanRegion::traditional || region == HanRegion::hong_kong)
        column_ = &PhraseRow::chinese;
}

std::string_view Phrases::wording(const PhraseRow& row) const {
    if (!wordings_) return row.*column_;
    const auto found = wordings_->find(row.english);
    return found == wordings_->end() ? row.*column_ : found->second;
}

std::string Phrases::operator()(Phrase phrase, std::string_view first, std::string_view second) const {
    std::string words;
    for (std::string_view rest = wording(phrase_table[phrase.row]); !rest.empty();) {
        if (rest.starts_with("{1}") || rest.starts_with("{2}")) {
            words += rest[1] == '1' ? first : second;
            rest.remove_prefix(3);
        } else {
            words += rest.front();
            rest.remove_prefix(1);
        }
    }
    return words;
}

}  // namespace katari
