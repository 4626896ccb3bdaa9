// A chart in the languages of Graphviz and Mermaid.
#include <fmt/format.h>

#include "author/chart.hpp"
#include "base/unicode.hpp"

namespace katari {
namespace {

/// Graphviz reads both backslashes and HTML's entities in a label.
std::string dot_label(std::span<const std::string> rows) {
    std::string label;
    for (const std::string& row : rows) {
        if (&row != rows.data()) label += "\\n";
        for (const char byte : row) {
            if (byte == '"' || byte == '\\') label += '\\';
            label += byte == '&' ? "&amp;" : std::string{byte};
        }
    }
    return label;
}

/// Mermaid reads HTML and Markdown in a label, so every sign but the plainest goes by its number.
std::string mermaid_label(std::span<const std::string> rows) {
    std::string label;
    for (const std::string& row : rows) {
        if (&row != rows.data()) label += "<br>";
        for (const char32_t character : to_utf32(row)) {
            const bool is_plain = character > 0x7F || is_ascii_letter(character) || is_ascii_digit(character) ||
                                  std::u32string_view(U" ,?'()").find(character) != std::u32string_view::npos;
            label += is_plain ? to_utf8(character) : fmt::format("#{};", std::uint32_t{character});
        }
    }
    return label.empty() ? " " : label;
}

/// How one kind of node is drawn.
struct NodeShape {
    const char* dot_attributes;
    const char* mermaid_open;
    const char* mermaid_close;
};

NodeShape shape_of(Chart::Node::Kind kind) {
    using enum Chart::Node::Kind;
    switch (kind) {
        case start: return {R"(fillcolor="#BFE9FF", penwidth=2)", "[[", "]]"};
        case scene: return {R"(fillcolor="#E4F4FF")", "[", "]"};
        case choice: return {R"(fillcolor="#FFF3CC", style="filled,rounded", fontsize=11)", "{{", "}}"};
        case ending: return {R"(fillcolor="#FFD9EC", shape=oval, peripheries=2)", "([", "])"};
        case junction: break;
    }
    return {R"(fillcolor="#6B7590", shape=point, width=0.1)", "((", "))"};
}

}  // namespace

std::string to_dot(const Chart& chart) {
    std::string dot =
        "digraph story {\n"
        "  node [shape=box, style=filled, color=\"#39425C\", fontname=\"sans-serif\", margin=\"0.16,0.08\"];\n"
        "  edge [color=\"#6B7590\", fontname=\"sans-serif\", fontsize=10];\n";
    for (std::size_t nth = 0; nth < chart.nodes.size(); ++nth) {
        dot += fmt::format("  n{} [label=\"{}\", {}];\n", nth, dot_label({&chart.nodes[nth].label, 1}),
                           shape_of(chart.nodes[nth].kind).dot_attributes);
    }
    for (const Chart::Arrow& arrow : chart.arrows) {
        dot += fmt::format("  n{} -> n{} [label=\" {}\"{}];\n", arrow.from, arrow.to, dot_label(arrow.labels),
                           arrow.is_call ? ", style=dashed" : "");
    }
    return dot + "}\n";
}

std::string to_mermaid(const Chart& chart) {
    std::string text = "flowchart TD\n";
    for (std::size_t nth = 0; nth < chart.nodes.size(); ++nth) {
        const NodeShape shape = shape_of(chart.nodes[nth].kind);
        text += fmt::format("  n{}{}\"{}\"{}\n", nth, shape.mermaid_open, mermaid_label({&chart.nodes[nth].label, 1}),
                            shape.mermaid_close);
    }
    for (const Chart::Arrow& arrow : chart.arrows) {
        text += fmt::format("  n{} {}{} n{}\n", arrow.from, arrow.is_call ? "-.->" : "-->",
                            arrow.labels.empty() ? "" : "|\"" + mermaid_label(arrow.labels) + "\"|", arrow.to);
    }
    return text;
}

}  // namespace katari
