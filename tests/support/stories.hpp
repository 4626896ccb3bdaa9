#pragma once

#include "script/loader.hpp"
#include "support/folder.hpp"
#include "support/helpers.hpp"

namespace katari {

/// A story with the speakers `mara` and `小明`, the variables `trust`, `name` and `paid`, and one scene
/// `start` whose steps begin on line 5, unindented in `steps`.
std::string story_with(std::string_view steps);

LoadedStory load_text(std::string_view yaml);
/// The same, but it throws if there is any diagnostic.
LoadedStory load_clean(std::string_view yaml);

/// Each diagnostic as "line:column code".
Strings places_and_codes(const std::vector<Diagnostic>& diagnostics);

/// Plays to the end or to a choice with no pick, giving "Name: text", "? a | b" and "end name".
Strings transcript(const Story& story, const std::vector<std::size_t>& picks = {});
Strings transcript(std::string_view yaml, const std::vector<std::size_t>& picks = {});

const Theme& default_theme();

/// Parses and resolves a line. It throws if the line has faults.
RichText rich(std::string_view markup, const Theme& theme = default_theme());

}  // namespace katari
