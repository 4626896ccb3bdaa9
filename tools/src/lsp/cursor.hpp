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
    std::size_t start = 0;  ///< The bytes of its row that the name takes so far.
    std::size_t end = 0;
    std::string key;         ///< Folded. Of a value, its own; of a key, the one that says what its step is.
    std::string speaker;     ///< Whom its step may be about.
    std::string step_value;  ///< What follows the key that says what its step is.
};

Cursor read_cursor(const EditorText& text, std::size_t row, std::size_t byte);

}  // namespace katari
