#pragma once

#include "markup/markup.hpp"

namespace katari {

/// Whether two sources differ in no more than spelling, punctuation, letter case and styling, so that a translation of
/// one is a translation of the other. It has no dictionary, so it knows only the commonest kinds of typo: "now" to
/// "not", and "can" to "can't", are changes of meaning.
bool is_respelling(std::string_view before, std::string_view after, const Vocabulary& vocabulary, const Scope& scope);

}  // namespace katari
