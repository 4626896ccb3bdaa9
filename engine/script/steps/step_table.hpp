#pragma once

#include <span>

#include "base/names.hpp"
#include "story/scenery.hpp"

/// The one definition of each step that an author can write: its word, its value, its options with their ranges, its
/// meaning, and how it is compiled. The loader, the checks on keys, the editor's completion, the JSON Schema and the
/// manual's tables are all derived from it. Its rows are in flow_steps.cpp and stage_steps.cpp.
namespace katari {

class SceneCompiler;
class StepReader;

enum class ValueKind : std::uint8_t {
    nothing,
    markup,
    ending,  ///< An ending's name, which may be left out.
    name,    ///< A name that this key declares, such as an id.
    number,
    boolean,
    color,
    word,  ///< One of `ValueSpec::words`.
    spot,  ///< One of `ValueSpec::words`, or two numbers.
    condition,
    assignment,
    variable,
    scene,
    option_id,
    face,
    figure,    ///< A speaker or an image.
    backdrop,  ///< An image or a colour.
    sound,
    track,  ///< A sound, or `none`.
    steps,
    options,
};

/// What may follow a key.
struct ValueSpec {
    ValueKind kind = ValueKind::nothing;
    Bounds range;  ///< Of a number.
    NameTable words;
};

inline ValueSpec number_within(Bounds range) {
    return {ValueKind::number, range};
}

/// The words that a key takes, each with what it stands for.
template <class Meaning>
class Words {
public:
    Words(std::initializer_list<std::pair<std::string_view, Meaning>> words) {
        for (const auto& [word, meaning] : words) {
            names_.add(word);
            meanings_.push_back(meaning);
        }
    }

    const NameTable& names() const { return names_; }
    const Meaning& operator[](std::size_t nth) const { return meanings_.at(nth); }
    ValueSpec spec(ValueKind kind = ValueKind::word) const { return {kind, {}, names_}; }

private:
    NameTable names_;
    std::vector<Meaning> meanings_;
};

/// A key that goes with a step's word, or one of the keys of a choice's option.
struct KeySpec {
    std::string_view key;
    ValueSpec value;
    std::string_view meaning;
};

struct StepSpec {
    /// Which of the manual's tables lists it.
    enum class Topic : std::uint8_t { flow, stage, sound };

    Topic topic = Topic::flow;
    std::string_view word;  ///< Empty for a speaker's line.
    /// Where one word has several rows, such as `camera`, each has a single one of `ValueSpec::words`.
    ValueSpec value;
    std::vector<KeySpec> options;  ///< Any step also takes `guard_key`.
    std::string_view meaning;
    /// Adds the step to the scene. An option that this does not read is reported as having no effect.
    void (*compile)(StepReader&, SceneCompiler&) = nullptr;
};

std::span<const StepSpec> step_table();
/// `if`, as an option.
const KeySpec& guard_key();
/// The keys of one of a choice's options.
std::span<const KeySpec> option_keys();

/// The words that start a step.
const NameTable& step_words();
/// The rows for `word`, which is in lower case. Most words have one, and an unknown word has none.
std::span<const StepSpec> rows_for(std::string_view word);
/// Which of one word's `rows` a step with this value is. Null if there are several and it fits none.
const StepSpec* row_for_value(std::span<const StepSpec> rows, std::string_view value);
/// The words that may follow `key` in any row, as a step's word or as an option.
NameTable words_for(std::string_view key);
/// What follows `key`, which is in lower case, wherever it is a step's word or any option. Nothing for another key.
std::optional<ValueKind> kind_of_key(std::string_view key);
/// The keys that may go with any of `rows`.
NameTable option_names(std::span<const StepSpec> rows);
NameTable names_of(std::span<const KeySpec> keys);

/// The two halves of the table.
std::vector<StepSpec> flow_steps();
std::vector<StepSpec> stage_steps();

}  // namespace katari
