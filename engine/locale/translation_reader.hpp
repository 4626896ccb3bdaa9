#pragma once

#include <unordered_map>

#include "locale/po_file.hpp"
#include "story/translation.hpp"

/// Reads a story's translations from its PO files. Entries are paired with the story's passages however it has been
/// edited since (pairing.hpp), and each is then parsed as markup and held to its source: the same events, and no value
/// lost. An entry with an error is left out, so a bad translation never stops a story. So is one whose source
/// now says something else, until it has been reviewed.
namespace katari {

/// Where a translated text is written.
struct TranslatedAt {
    std::string_view file;
    Position position;
};

struct LoadedTranslation {
    Translation translation;  ///< An entry with an error is left out, so that its source shows.
    std::vector<Diagnostic> diagnostics;
    std::vector<Asset> assets;                               ///< Those that its tags name.
    std::unordered_map<const Markup*, TranslatedAt> places;  ///< By the story's own text.
};

/// The other story in this one's folder that `po` was written for, if there is one.
std::optional<std::string> other_owner(const PoFile& po, const Story& story);

/// Reads the PO files that serve `language`. If there are none, the story's own text is taken to be in that language.
LoadedTranslation load_translation(const Story& story, const Vocabulary& vocabulary, const std::string& language,
                                   PoParser& parse_po);

}  // namespace katari
