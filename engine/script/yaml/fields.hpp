#pragma once

#include "base/color.hpp"
#include "script/yaml/document.hpp"

/// Reading nodes as what they should be. Each function reports a node that is something else, and
/// then gives nothing. `what` names the node in messages.
namespace katari {

struct Field {
    Node key;
    Node value;
};

/// A mapping's entries, without any whose key repeats an earlier one. An empty node has none.
std::vector<Field> read_mapping(Node node, std::string_view what);
/// An empty node has no items.
std::vector<Node> read_list(Node node, std::string_view what);

std::optional<std::string_view> read_text(Node node, std::string_view what);
std::optional<double> read_number(Node node, std::string_view what, double least, double most);
std::optional<bool> read_boolean(Node node, std::string_view what);
std::optional<Color> read_color(Node node, std::string_view what);
/// The position of the node's text among `words`.
std::optional<std::size_t> read_word(Node node, std::string_view what, const NameTable& words);

/// The value of `key`, which is in lower case, if `node` is a mapping that has it. It reports nothing.
std::optional<Node> find_value(Node node, std::string_view key);

void report_unknown_key(Node key, std::string_view what, const NameTable& known);

/// The entries of a mapping whose keys are fixed.
class Fields {
public:
    Fields(const std::vector<Field>& fields, std::string_view what, const NameTable& known);
    Fields(Node node, std::string_view what, const NameTable& known) : Fields(read_mapping(node, what), what, known) {}

    /// `key` is in lower case.
    std::optional<Node> operator[](std::string_view key) const;

    /// Each is nothing if the key is absent.
    std::optional<std::string_view> text(std::string_view key) const;
    std::optional<double> number(std::string_view key, double least, double most) const;
    std::optional<bool> boolean(std::string_view key) const;
    std::optional<Color> color(std::string_view key) const;

private:
    std::vector<std::pair<std::string, Node>> values_;
};

}  // namespace katari
