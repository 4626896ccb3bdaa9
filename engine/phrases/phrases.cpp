#include "phrases/phrases.hpp"

namespace katari {

Phrases::Phrases(std::string_view language, std::shared_ptr<const Wordings> wordings)
    : built_in_(&built_in_phrases(language)), wordings_(std::move(wordings)) {}

std::string_view Phrases::wording(std::size_t row) const {
    if (!wordings_) return (*built_in_)[row];
    const auto found = wordings_->find(english_phrases[row]);
    return found == wordings_->end() ? (*built_in_)[row] : found->second;
}

std::string Phrases::operator()(Phrase phrase, std::string_view first, std::string_view second) const {
    std::string words;
    for (std::string_view rest = wording(phrase.row); !rest.empty();) {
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
