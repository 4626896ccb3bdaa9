#pragma once

#include <filesystem>

#include "base/diagnostic.hpp"
#include "lsp/transport.hpp"

namespace katari {

/// A file's text, for turning Katari's positions, which count characters from 1, into an editor's, which count
/// UTF-16 units from 0.
class EditorText {
public:
    explicit EditorText(std::string text);

    std::size_t rows() const { return row_starts_.size(); }
    /// The text of a row, without its line end. `number` counts from 0; past the last row, it is empty.
    std::string_view row(std::size_t number) const;
    /// The UTF-16 units in the row before `position`.
    std::size_t units_before(Position position) const;
    /// As the protocol's `Position`.
    Message point(Position position) const;
    Message range(Position start, Position end) const { return {{"start", point(start)}, {"end", point(end)}}; }
    /// From `start` to the end of the word that is there.
    Message word_range(Position start) const;
    /// The byte of a row that is `units` into it.
    std::size_t byte_in_row(std::size_t number, std::size_t units) const;

private:
    std::string text_;
    std::vector<std::size_t> row_starts_;
};

std::size_t count_utf16_units(std::string_view text);

}  // namespace katari
