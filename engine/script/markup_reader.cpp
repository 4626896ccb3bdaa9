#include "script/markup_reader.hpp"

#include <fmt/format.h>

#include "script/yaml/fields.hpp"

namespace katari {
namespace {

/// In `'Cause I said so, darlin'`, YAML takes both apostrophes for its own quotes.
void report_lost_apostrophes(Node node) {
    static const NameTable clipped_words{"cause", "cos",   "cuz",  "tis",  "twas",   "twere",  "twill", "twould",
                                         "em",    "til",   "bout", "cept", "scuse",  "fraid",  "nuff",  "ello",
                                         "ere",   "round", "kay",  "sup",  "course", "nother", "spect", "specially"};
    const std::string_view text = node.text();
    // A text with a colon needs its quotes.
    if (!node.is_single_quoted() || !text.ends_with("in") || text.find(": ") != std::string_view::npos) return;
    const std::string_view first = text.substr(0, text.find_first_of(" ,"));
    if (first == text || !clipped_words.find(first)) return;
    node.error("yaml-quote", "YAML takes the apostrophes at both ends for its own quotes, and drops them",
               fmt::format("To show them, write \"'{0}'\". If they are only quotes, write \"{0}\".", text));
}

}  // namespace

Markup MarkupReader::read(Node node, std::string_view what) const {
    Markup markup = read_line(node, read_text(node, what).value_or(""), 0);
    node.report(find_commands(markup, what));
    return markup;
}

Markup MarkupReader::read_line(Node node, std::string_view source, std::ptrdiff_t shift) const {
    // A `|` block ends in a line break that its author never meant to show.
    while (source.ends_with('\n')) source.remove_suffix(1);
    report_lost_apostrophes(node);
    std::vector<Fault> faults;
    std::vector<MarkupPiece> pieces;
    Markup markup =
        parse_markup(source, vocabulary_, scope_, faults, node.document().is_outlined() ? &pieces : nullptr);
    for (const MarkupPiece& piece : pieces) node.highlight(piece, shift);
    node.report(std::move(faults), shift);
    for (const Mark& mark : markup.marks) {
        if (const Tag* tag = mark.tag())
            assets_.add(*tag, node, std::max<std::ptrdiff_t>(0, mark.source_offset + shift));
    }
    return markup;
}

}  // namespace katari
