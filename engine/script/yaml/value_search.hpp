#pragma once

#include "script/yaml/scalars.hpp"

namespace katari {

/// Searches one value of a block, which may run over several lines, for collisions.
class ValueSearch {
public:
    /// Lines indented further than `parent_indent` can belong to the value.
    ValueSearch(std::string_view text, Slot slot, int parent_indent, const Dialect& dialect,
                std::vector<Collision>& found)
        : text_(text), slot_(slot), parent_indent_(parent_indent), dialect_(dialect), found_(found) {}

    /// Whether `rest` of a line holds a value, rather than nothing or a comment.
    bool is_present(Extent rest) const;

    /// Gives an offset on the value's last line, or nothing where the brackets cannot be followed.
    std::optional<std::size_t> search(Extent rest);

    /// Searches a line such as `mara:text`, whose key YAML takes as part of the text.
    std::size_t search_glued(Extent line, const GluedKey& key);

    /// Searches text that is known not to be in YAML's quotes.
    std::size_t search_plain(Extent rest);

private:
    std::optional<std::size_t> block_scalar_end(Extent rest) const;
    std::optional<std::size_t> quoted_end(Extent rest) const;
    bool ends_its_line(std::size_t at) const;
    Extent plain_extent(Extent rest) const;
    bool continues_text(std::size_t content, std::size_t end) const;
    bool has_deeper_content(std::size_t after) const;
    Slot kind() const { return text_slot(slot_).value_or(Slot::word); }

    std::string_view text_;
    Slot slot_;
    int parent_indent_;
    const Dialect& dialect_;
    std::vector<Collision>& found_;
};

/// Whether the `#` at `at` starts a colour or a number, which no one writes to start a comment.
bool hash_is_text(std::string_view text, std::size_t at);

}  // namespace katari
