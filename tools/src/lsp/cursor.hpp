#pragma once

#include "lsp/editor_text.hpp"

namespace katari {

/// What kind of name belongs where an author is typing. It is judged from the rows nearby, since a file that is being
/// typed is seldom whole enough to parse.
struct Cursor {
    enum class Wants : std::uint8_t {
        nothing,
        step,
        plan_step,
        key,
        scene,
        figure,
        face,
        variable,
        option,
        tag,
        image,
        sound,
        font,
        word
    };

    Wants wants = Wants::nothing;
    std::size_t start = 0;  ///< With `end`, the bytes of the row that the name takes so far.
    std::size_t end = 0;
    std::string key;         ///< Folded. In a value, that value's key; in a key, the step's main key, such as `show`.
    std::string speaker;     ///< The speaker that the step may be about, whose faces are offered.
    std::string step_value;  ///< The value of the step's main key.
};

/// `row` counts from 0, and `byte` is within that row.
Cursor read_cursor(const EditorText& text, std::size_t row, std::size_t byte);

}  // namespace katari
