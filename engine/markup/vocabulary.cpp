#include "markup/vocabulary.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/unicode.hpp"

namespace katari {
namespace {

Parameter required_text(const char* name) {
    return {.name = name, .default_value = std::string(), .required = true};
}

Parameter required_number(const char* name, double least, double most) {
    return {.name = name, .default_value = least, .least = least, .most = most, .required = true};
}

Parameter one_of(const char* name, std::initializer_list<const char*> words) {
    return {.name = name, .default_value = 0.0, .required = true, .words = {words.begin(), words.end()}};
}

std::vector<Signature> built_in_tags() {
    using enum TagKind;
    return {
        {"b", bold},
        {"i", italic},
        {"size", size, 0, {{"pixels", 0.0, 6, 200}, {"scale", 1.0, 0.25, 5}}},
        {"font", font, 0, {required_text("name")}},
        {"lang", language, 0, {required_text("tag")}},
        {"ruby", ruby, 0, {required_text("text")}},
        {"icon", icon, 0, {required_text("file")}},
        {"align", align, 0, {one_of("side", {"start", "left", "center", "right", "end"})}},
        {"vertical", vertical},
        {"u", underline},
        {"s", strike},
        {"color", color, 0, {{.name = "color", .default_value = white, .required = true}}},
        {"outline", outline, 0, {{"color", black}, {"width", 2.0, 0, 12}}},
        {"shadow", shadow, 0, {{"color", Color{0, 0, 0, 0xC0}}, {"x", 2.0, -30, 30}, {"y", 2.0, -30, 30}}},
        {"emphasis", emphasis},
        {"speed", speed, 0, {required_number("factor", 0.05, 100)}},
        {"reveal", reveal, 0, {one_of("unit", {"character", "word", "line"})}},
        {"br", line_break},
        {"pause", pause, 0, {{"seconds", 0.5, 0, 60}}},
        {"wait", wait},
        {"sound", sound, 0, {required_text("file")}},
        {"event", event, 0, {required_text("name")}},
        {"face", face, 0, {required_text("name")}},
        {"next", next},
        {"join", join},
    };
}

/// Tags with a grammar of their own, which the parser knows by name.
const NameTable& special_names() {
    static const NameTable names{"enter",  "exit", "if",    "else",     "plural",  "ordinal",
                                 "gender", "case", "cycle", "sequence", "shuffle", "or"};
    return names;
}

}  // namespace

std::string Parameter::describe() const {
    if (!words.empty()) {
        NameTable table;
        for (const std::string_view word : words) table.add(word);
        return table.listed();
    }
    if (type_of(default_value) == Type::color) return "a colour such as `#4FD8FF`";
    if (type_of(default_value) != Type::number) return std::string(katari::describe(type_of(default_value)));
    return fmt::format("a number from {} to {}", least, most);
}

std::optional<Value> Parameter::parse(std::string_view text) const {
    if (!words.empty()) {
        const std::string word = fold(text);
        const auto found = std::ranges::find(words, word == "centre" ? "center" : word);
        return found == words.end() ? std::nullopt : std::optional<Value>(static_cast<double>(found - words.begin()));
    }
    auto value = parse_value(text, type_of(default_value));
    const double* number = value ? std::get_if<double>(&*value) : nullptr;
    if (text.empty() || (number != nullptr && (*number < least || *number > most))) return std::nullopt;
    return value;
}

Tag Signature::with_default_arguments() const {
    Tag tag{kind, effect};
    for (const Parameter& parameter : parameters) tag.arguments.push_back(parameter.default_value);
    return tag;
}

void SignatureTable::define(Signature signature) {
    if (names_.add(signature.name)) signatures_.emplace_back();
    const std::size_t index = names_.find(signature.name).value_or(0);
    signatures_[index] = std::move(signature);
}

const Signature* SignatureTable::find(std::string_view name) const {
    const auto index = names_.find(name);
    return index ? &signatures_[*index] : nullptr;
}

std::string_view SignatureTable::name_of(TagKind kind) const {
    const auto found = std::ranges::find(signatures_, kind, &Signature::kind);
    return found == signatures_.end() ? std::string_view() : found->name;
}

Vocabulary::Vocabulary() {
    for (Signature& signature : built_in_tags()) tags.define(std::move(signature));
}

bool Vocabulary::is_taken(std::string_view name) const {
    return tags.find(name) != nullptr || style_names.find(name) || special_names().find(name);
}

NameTable Vocabulary::all_names() const {
    NameTable names = tags.names();
    for (const std::string& name : style_names.spellings()) names.add(name);
    for (const std::string& name : special_names().spellings()) names.add(name);
    return names;
}

}  // namespace katari
