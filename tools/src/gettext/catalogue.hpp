#pragma once

#include "gettext/po_library.hpp"
#include "markup/vocabulary.hpp"
#include "story/story.hpp"

/// Writes the PO file that a translator works in. Each passage of the story gets an entry, which takes over the old
/// entry that locale/pairing.hpp matches it with. A translator's work is never thrown away: what no passage takes over
/// is kept as an obsolete entry, in case its line comes back.
namespace katari {

/// `old` brought up to date with the story, as the PO file for `language`. An entry whose source has changed is marked
/// fuzzy, and one whose source has gone is kept as obsolete.
PoFile update_catalogue(const Story& story, const Vocabulary& vocabulary, const std::string& language,
                        const PoFile& old);

}  // namespace katari
