#include "script/grammar.hpp"

#include "base/hash.hpp"
#include "base/unicode.hpp"

namespace katari {
namespace {

bool is_format_word(std::string_view key) {
    static const NameTable later_options{"scale",    "flip",  "tint", "order",   "to",
                                         "strength", "color", "loop", "loop_end"};
    return reserved_words().find(key) || step_words().find(key) || later_options.find(key);
}

Slot story_value_slot(std::string_view key) {
    if (key == "speakers") return Slot::speakers;
    if (key == "variables" || key == "lasting" || key == "renamed") return Slot::variables;
    if (key == "scenes") return Slot::scenes;
    if (key == "theme" || key == "captions") return Slot::settings;
    return key == "title" ? Slot::label : Slot::word;
}

Slot step_value_slot(std::string_view key) {
    if (key == "choice" || key == "interrupt") return Slot::options;
    if (key == "then" || key == "else") return Slot::steps;
    if (key == "if" || key == "set") return Slot::expression;
    if (key == "end") return Slot::label;
    if (key == "at") return Slot::words;
    return key == "say" || key == "text" || key == "prompt" || key == "card" || !is_format_word(key) ? Slot::prose
                                                                                                     : Slot::word;
}

}  // namespace

bool takes_list(Slot slot) {
    return slot == Slot::speakers || slot == Slot::steps || slot == Slot::options || slot == Slot::words;
}

bool takes_mapping(Slot slot) {
    return slot < Slot::prose && slot != Slot::steps && slot != Slot::options && slot != Slot::words;
}

std::optional<Slot> text_slot(Slot slot) {
    if (slot == Slot::step || slot == Slot::option) return Slot::prose;
    if (slot == Slot::speaker || slot == Slot::settings) return Slot::label;
    if (slot == Slot::words) return Slot::word;
    return slot >= Slot::prose ? std::optional(slot) : std::nullopt;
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
        case Slot::speaker:
            return fold(key) == "faces" ? Slot::faces : fold(key) == "body" ? Slot::words : Slot::settings;
        case Slot::faces: return Slot::words;
        case Slot::variables: return Slot::label;
        case Slot::scenes: return Slot::steps;
        case Slot::step:
        case Slot::option: return speakers.find(key) ? Slot::prose : step_value_slot(fold(key));
        default: return Slot::settings;
    }
}

bool Dialect::is_step_key(std::string_view key) const {
    return speakers.find(key) || is_format_word(key);
}

const NameTable& step_words() {
    static const NameTable words{"say",    "choice",     "goto", "call",    "return", "end",      "if",    "set",
                                 "ask",    "background", "show", "hide",    "music",  "ambience", "sound", "wait",
                                 "camera", "event",      "card", "weather", "layout", "rollback"};
    return words;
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
