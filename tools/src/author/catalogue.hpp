#pragma once

#include "locale/po_file.hpp"
#include "markup/vocabulary.hpp"
#include "story/story.hpp"

namespace katari {

/// `old` brought up to date with the story, as the PO file for `language`. An entry whose source has changed is marked
/// fuzzy, and one whose source has gone is kept as obsolete.
PoFile update_catalogue(const Story& story, const Vocabulary& vocabulary, const std::string& language,
                        const PoFile& old);

}  // namespace katari
