#pragma once

#include "script/asset_list.hpp"
#include "script/yaml/fields.hpp"

/// The keys at the top of a story file, other than its scenes and theme.
namespace katari {

/// Finds the speakers and `quotes` before the file is parsed, since they decide how its lines are read.
Dialect read_dialect(std::string_view text);

const NameTable& header_keys();
const NameTable& speaker_keys();
Fields read_header(Node root);

/// Reads the title, id, language, captions and variables. `fallback_title` stands in for a missing title.
void read_basics(const Fields& header, std::string_view fallback_title, Story& story);

/// Names and styles are markup, so this needs the story's whole scope.
void read_speakers(const Fields& header, const Vocabulary& vocabulary, Story& story, AssetList& assets);

bool keeps_quotes(const Fields& header);

}  // namespace katari
