#include "script/markup_reader.hpp"

#include <fmt/core.h>

#include "script/fields.hpp"

namespace katari {

Markup MarkupReader::read(Node node, std::string_view what) const {
    Markup markup = read_line(node, read_text(node, what).value_or(""), 0);
    for (const Mark& mark : markup.marks) {
        if (!std::holds_alternative<GiveCommand>(mark.what)) continue;
        node.report({{"stray-tag", mark.source_offset, fmt::format("this tag works in a line, but not in {}", what),
                      "Move it to a line, or write `\\[` for the bracket itself."}});
    }
    return markup;
}

Markup MarkupReader::read_line(Node node, std::string_view source, std::ptrdiff_t shift) const {
    // A `|` block ends in a line break that its author never meant to show.
    while (source.ends_with('\n')) source.remove_suffix(1);
    std::vector<Fault> faults;
    Markup markup = parse_markup(source, vocabulary_, scope_, faults);
    node.report(std::move(faults), shift);
    for (const Mark& mark : markup.marks) {
        if (const Tag* tag = mark.tag())
            assets_.add(*tag, node, std::max<std::ptrdiff_t>(0, mark.source_offset + shift));
    }
    return markup;
}

}  // namespace katari
