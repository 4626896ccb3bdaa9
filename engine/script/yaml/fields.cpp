#include "script/yaml/fields.hpp"

#include <fmt/format.h>

#include "base/unicode.hpp"
#include "expr/value.hpp"

namespace katari {
namespace {

std::string describe(Node node) {
    switch (node.kind()) {
        case Node::Kind::nothing: return "nothing is given";
        case Node::Kind::list: return "this is a list";
        case Node::Kind::mapping: return "this is a mapping";
        case Node::Kind::text: break;
    }
    return "this is " + code_span(node.text());
}

std::nullopt_t mismatch(Node node, std::string_view what, std::string_view wanted, std::string hint) {
    node.error("wrong-value", fmt::format("{} must be {}, but {}", what, wanted, describe(node)), std::move(hint));
    return std::nullopt;
}

std::optional<Field> field_from(Node mapping, std::optional<Node> key) {
    return key ? std::optional(Field{*key, mapping.child_after(*key).value()}) : std::nullopt;
}

std::optional<Field> first_field(Node mapping) {
    return field_from(mapping, mapping.first_child());
}

std::optional<Field> field_after(Node mapping, Node value) {
    return field_from(mapping, mapping.child_after(value));
}

}  // namespace

std::vector<Field> read_mapping(Node node, std::string_view what) {
    std::vector<Field> fields;
    if (node.kind() != Node::Kind::mapping) {
        if (node.kind() != Node::Kind::nothing) {
            mismatch(node, what, "a mapping", "Write each entry as `name: value` on a line of its own, with no dash.");
        }
        return fields;
    }
    NameTable seen;
    for (auto field = first_field(node); field; field = field_after(node, field->value)) {
        const Node key = field->key;
        if (!read_text(key, "a key")) continue;
        const bool is_alone = fields.empty() && !node.child_after(field->value);
        if (is_alone || seen.add(key.text())) {
            fields.push_back(*field);
        } else {
            const Node first = fields[seen.find(key.text()).value_or(0)].key;
            key.error("duplicate-key", fmt::format("{} is given twice", code_span(key.text())),
                      fmt::format("The first is on line {}. Rename or remove one; a new step starts with `- `.",
                                  first.position().line));
        }
    }
    return fields;
}

std::vector<Node> read_list(Node node, std::string_view what) {
    if (node.kind() == Node::Kind::list || node.kind() == Node::Kind::nothing) return node.children();
    mismatch(node, what, "a list", "Start each item on a line of its own, with `- `.");
    return {};
}

std::optional<std::string_view> read_text(Node node, std::string_view what) {
    if (node.is_text()) return node.text();
    return mismatch(node, what, "text", "Write it after the colon, on the same line.");
}

std::optional<double> read_number(Node node, std::string_view what, double least, double most) {
    const auto number = parse_number(node.text());
    if (number && *number >= least && *number <= most) return number;
    return mismatch(node, what, fmt::format("a number from {} to {}", least, most),
                    "Write digits alone, with `.` before any fraction and no unit.");
}

std::optional<bool> read_boolean(Node node, std::string_view what) {
    if (const auto truth = parse_boolean(node.text())) return truth;
    return mismatch(node, what, "true or false", "Write `true` or `false`.");
}

std::optional<Color> read_color(Node node, std::string_view what) {
    if (const auto color = parse_color(node.text())) return color;
    return mismatch(node, what, "a colour", "Write `'#RRGGBB'`, or `'#RRGGBBAA'` to give its opacity, in quotes.");
}

std::optional<std::size_t> read_word(Node node, std::string_view what, const NameTable& words) {
    if (const auto index = words.find(node.text()); index && node.is_text()) return index;
    return mismatch(node, what, words.listed(), words.suggest(node.text(), "Write one of those words."));
}

std::optional<Node> find_value(Node node, std::string_view key) {
    if (node.kind() != Node::Kind::mapping) return std::nullopt;
    for (auto field = first_field(node); field; field = field_after(node, field->value)) {
        if (fold(field->key.text()) == key) return field->value;
    }
    return std::nullopt;
}

void report_unknown_key(Node key, std::string_view what, const NameTable& known) {
    key.error("unknown-key", fmt::format("{} does not take {}", what, code_span(key.text())),
              known.suggest(key.text(), fmt::format("It takes {}.", known.listed())));
}

Fields::Fields(const std::vector<Field>& fields, std::string_view what, const NameTable& known) {
    for (const auto& [key, value] : fields) {
        if (known.find(key.text())) {
            values_.emplace_back(fold(key.text()), value);
        } else {
            report_unknown_key(key, what, known);
        }
    }
}

std::optional<Node> Fields::operator[](std::string_view key) const {
    for (const auto& [name, value] : values_) {
        if (name == key) return value;
    }
    return std::nullopt;
}

std::optional<std::string_view> Fields::text(std::string_view key) const {
    const auto node = (*this)[key];
    return node ? read_text(*node, code_span(key)) : std::nullopt;
}

std::optional<double> Fields::number(std::string_view key, double least, double most) const {
    const auto node = (*this)[key];
    return node ? read_number(*node, code_span(key), least, most) : std::nullopt;
}

std::optional<bool> Fields::boolean(std::string_view key) const {
    const auto node = (*this)[key];
    return node ? read_boolean(*node, code_span(key)) : std::nullopt;
}

std::optional<Color> Fields::color(std::string_view key) const {
    const auto node = (*this)[key];
    return node ? read_color(*node, code_span(key)) : std::nullopt;
}

}  // namespace katari
