#pragma once

#include "locale/po_file.hpp"
#include "script/story_files.hpp"
#include "story/translation.hpp"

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
    std::size_t passages = 0;                                ///< Not counting Katari's own phrases.
    std::size_t translated = 0;
    std::size_t fuzzy = 0;
};

/// The field of a PO file's header that says whose it is, since stories of one file each may share a folder.
inline constexpr const char* story_file_field = "X-Story-File";

/// The other story in this one's folder that `po` was written for, if there is one.
std::optional<std::string> other_owner(const PoFile& po, const Story& story);

/// Reads the PO files that serve `language`. If there are none, the story's own text is taken to be in that language.
LoadedTranslation load_translation(const Story& story, const Vocabulary& vocabulary, const std::string& language,
                                   const UnsavedFiles& unsaved = {});

}  // namespace katari
