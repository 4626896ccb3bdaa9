#pragma once

#include "base/names.hpp"

/// The shape of a story file: what kind of thing belongs in each place. YAML cannot tell a list from
/// a line that starts with a tag; knowing the place, Katari can.
namespace katari {

enum class Slot : std::uint8_t {
    story,
    speakers,
    speaker,
    faces,
    variables,
    scenes,
    steps,
    step,
    options,
    option,
    settings,  ///< A theme's or a speaker's: text, or a mapping of more settings.
    words,     ///< One word, or a list of them.
    prose,
    label,  ///< Short text that is shown or stored, such as a title.
    expression,
    word,  ///< A name, a path or a number.
};

bool takes_list(Slot slot);
bool takes_mapping(Slot slot);
/// Whether a text in `slot` is read as `prose`, a `label`, an `expression` or a `word`; nothing where no text belongs.
std::optional<Slot> text_slot(Slot slot);

Slot item_slot(Slot list);

/// What the top of a story says about how to read the rest.
struct Dialect {
    NameTable speakers;
    bool keep_quotes = false;

    std::uint64_t hash() const;
    Slot value_slot(Slot mapping, std::string_view key) const;
    /// Whether `key` could be a key of a step or an option.
    bool is_step_key(std::string_view key) const;
};

/// The steps and options that cannot be a speaker's id. It never grows: a speaker wins over a later word.
const NameTable& reserved_words();

/// `name：text` or `name:text`: a key whose colon YAML does not see.
struct GluedKey {
    std::string_view name;
    std::size_t colon = 0;
    std::size_t text = 0;  ///< Where what follows the colon starts, after any white space.
};

std::optional<GluedKey> find_glued_key(std::string_view line);

}  // namespace katari
