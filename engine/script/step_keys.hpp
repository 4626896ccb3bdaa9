#pragma once

#include "script/fields.hpp"
#include "story/story.hpp"

namespace katari {

/// A step's mapping, sorted into the one key that says what it is and the options that go with it.
struct StepKeys {
    std::optional<Index<Speaker>> speaker;
    std::string word;  ///< In lower case. Empty for a speaker's line.
    Node key;
    Node value;
    Fields options;
};

/// The options of a step word, in lower case; or with none, of a speaker's line.
const NameTable& options_of(const std::string& word);
/// The keys of one of a choice's options.
const NameTable& option_keys();

std::optional<StepKeys> read_step_keys(Node step, const NameTable& speakers);

}  // namespace katari
