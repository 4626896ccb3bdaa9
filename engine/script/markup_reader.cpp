#include "script/markup_reader.hpp"

#include "script/yaml/fields.hpp"

namespace katari {

Markup MarkupReader::read(Node node, std::string_view what) const {
    Markup markup = read_line(node, read_text(node, what).value_or(""), 0);
    node.report(find_commands(markup, what));
    return markup;
}

Markup MarkupReader::read_line(Node node, std::string_view source, std::ptrdiff_t shift) const {
    // A `|` block ends in a line break that its author never meant to show.
    while (source.ends_with('\n')) source.remove_suffix(1);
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
