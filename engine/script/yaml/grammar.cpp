#include "script/yaml/grammar.hpp"

#include <algorithm>

#include "base/hash.hpp"
#include "base/unicode.hpp"
#include "script/steps/step_table.hpp"

namespace katari {
namespace {

Slot story_value_slot(std::string_view key) {
    if (key == "speakers") return Slot::speakers;
    if (key == "variables" || key == "lasting" || key == "renamed") return Slot::variables;
    if (key == "scenes") return Slot::scenes;
    if (key == "theme" || key == "captions") return Slot::settings;
    return key == "title" ? Slot::label : Slot::word;
}

Slot speaker_value_slot(std::string_view key) {
    if (key == "faces") return Slot::faces;
    return key == "body" ? Slot::words : Slot::settings;
}

Slot slot_for(ValueKind kind) {
    using enum ValueKind;
    switch (kind) {
        case markup: return Slot::prose;
        case ending: return Slot::label;
        case spot: return Slot::words;
        case steps: return Slot::steps;
        case options: return Slot::options;
        case condition:
        case assignment: return Slot::expression;
        case nothing:
        case name:
        case number:
        case boolean:
        case color:
        case word:
        case variable:
        case scene:
        case option_id:
        case face:
        case figure:
        case backdrop:
        case sound:
        case track: break;
    }
    return Slot::word;
}

/// A key that the table does not have is most likely a misspelt speaker.
Slot step_value_slot(std::string_view key) {
    const std::optional<ValueKind> kind = kind_of_key(key);
    return kind ? slot_for(*kind) : Slot::prose;
}

bool is_among(Slot slot, std::initializer_list<Slot> slots) {
    return std::ranges::count(slots, slot) > 0;
}

}  // namespace

bool takes_list(Slot slot) {
    return is_among(slot, {Slot::speakers, Slot::steps, Slot::options, Slot::words});
}

bool takes_mapping(Slot slot) {
    using enum Slot;
    return is_among(slot, {story, speakers, speaker, faces, variables, scenes, step, option, settings});
}

std::optional<Slot> text_slot(Slot slot) {
    using enum Slot;
    if (is_among(slot, {prose, step, option})) return prose;
    if (is_among(slot, {label, speaker, settings})) return label;
    if (is_among(slot, {word, words})) return word;
    return slot == expression ? std::optional(slot) : std::nullopt;
}

Slot item_slot(Slot list) {
    if (list == Slot::options) return Slot::option;
    if (list == Slot::words) return Slot::word;
    // A list where none belongs is most likely of steps, and is reported once it is parsed.
    return list == Slot::speakers ? Slot::speaker : Slot::step;
}

std::uint64_t Dialect::hash() const {
    std::uint64_t all = keep_quotes ? 1 : 0;
    for (const std::string& speaker : speakers.spellings()) all = stable_hash(speaker, all);
    return all;
}

Slot Dialect::value_slot(Slot mapping, std::string_view key) const {
    switch (mapping) {
        case Slot::story: return story_value_slot(fold(key));
        case Slot::speakers: return Slot::speaker;
        case Slot::speaker: return speaker_value_slot(fold(key));
        case Slot::faces: return Slot::words;
        case Slot::variables: return Slot::label;
        case Slot::scenes: return Slot::steps;
        case Slot::step:
        case Slot::option: return speakers.find(key) ? Slot::prose : step_value_slot(fold(key));
        case Slot::settings:
        // These take no mapping. One that is there is read as settings, and reported once it is parsed.
        case Slot::steps:
        case Slot::options:
        case Slot::words:
        case Slot::prose:
        case Slot::label:
        case Slot::expression:
        case Slot::word: break;
    }
    return Slot::settings;
}

bool Dialect::is_step_key(std::string_view key) const {
    return speakers.find(key) || kind_of_key(fold(key));
}

const NameTable& reserved_words() {
    static const NameTable words{"say",      "choice", "goto",       "call",  "return",    "end",     "if",
                                 "set",      "ask",    "background", "show",  "hide",      "music",   "sound",
                                 "ambience", "wait",   "camera",     "event", "then",      "else",    "text",
                                 "once",     "id",     "face",       "voice", "interrupt", "timeout", "default",
                                 "prompt",   "with",   "time",       "at",    "volume",    "fade"};
    return words;
}

std::optional<GluedKey> find_glued_key(std::string_view line) {
    constexpr std::size_t longest_name = 120;
    constexpr std::string_view wide_colon = "：";
    const std::string_view head = line.substr(0, longest_name);
    const std::size_t colon = std::min(head.find(':'), head.find(wide_colon));
    if (colon == std::string_view::npos || colon == 0) return std::nullopt;

    const std::string_view rest = line.substr(colon + (line[colon] == ':' ? 1 : wide_colon.size()));
    if (line[colon] == ':' && (rest.empty() || rest[0] == ' ' || rest[0] == '\t')) return std::nullopt;
    const std::string_view text = trim(rest);
    return GluedKey{trim(line.substr(0, colon)), colon, static_cast<std::size_t>(text.data() - line.data())};
}

}  // namespace katari
