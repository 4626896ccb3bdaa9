#pragma once

#include <random>

#include "play/story_bundle.hpp"
#include "reveal/animated_text.hpp"
#include "script/loader.hpp"
#include "support/folder.hpp"

namespace katari {

using Strings = std::vector<std::string>;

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
Typesetter& shared_typesetter();

/// With the shared typesetter.
std::shared_ptr<StoryBundle> bundle_of(LoadedStory loaded);

/// Parses and resolves a line. It throws if the line has faults.
RichText rich(std::string_view markup, const Theme& theme = default_theme());

/// A line as the dialogue box would hold it.
AnimatedText animated(std::string_view markup, double speed = 1, Motion motion = Motion::full,
                      const Theme& theme = default_theme());

/// Up to `most` pieces of `pieces`, joined.
std::string random_text(std::mt19937& random, const Strings& pieces, std::size_t most);

std::string repeated(std::string_view text, std::size_t times);

}  // namespace katari
