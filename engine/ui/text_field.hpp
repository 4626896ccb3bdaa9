#pragma once

#include "text/layout.hpp"

namespace katari {

/// The keys that edit a row of text without typing anything.
enum class EditKey : std::uint8_t { left, right, home, end, backspace, forward_delete };

/// One row of text that a player is typing, and its caret. It draws nothing.
class TextField {
public:
    const std::string& text() const { return text_; }
    /// In bytes.
    std::size_t caret() const { return caret_; }

    void insert(std::string_view typed);
    /// `layout` is that of `text`. The caret moves, and characters are erased, a cluster at a time.
    void press(EditKey key, const TextLayout& layout);

private:
    std::string text_;
    std::size_t caret_ = 0;
};

/// How far from the left a caret at byte `at` stands, in a layout of one row.
float caret_position(const TextLayout& layout, std::size_t at);

}  // namespace katari
