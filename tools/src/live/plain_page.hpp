#pragma once

#include <map>
#include <optional>

#include "base/diagnostic.hpp"
#include "draw/draw_list.hpp"
#include "sdl/plain_font.hpp"
#include "text/system_fonts.hpp"

namespace katari {

namespace plain_color {

inline constexpr Color paper{0x0E, 0x10, 0x1C};
inline constexpr Color card{0x22, 0x28, 0x44};
inline constexpr Color alarm{0xFF, 0x5C, 0x6C};
inline constexpr Color bright{0xEC, 0xEE, 0xF4};
inline constexpr Color quiet{0x8E, 0x98, 0xB4};
inline constexpr Color advice{0x6F, 0xDC, 0xFF};

}  // namespace plain_color

/// Rows of text down a part of the window, drawn by SDL2_ttf with the system's fonts and nothing of the story's.
class PlainPage {
public:
    /// Throws `Error` if there are no fonts. `store` must outlive it.
    explicit PlainPage(TextureStore& store);

    /// Wipes the page, and sizes its text for `window`.
    void clear(PixelSize window);
    /// Rows go down `area` from now on.
    void move_to(PixelRect area);
    /// Puts paper under all that has been written since `move_to`.
    void back_with(Color color);

    int em() const { return em_; }
    int row_height() const { return em_ * 3 / 2; }
    /// Where the next row will be.
    PixelRect row() const { return {area_.x, top_, area_.width, row_height()}; }
    bool has_room(int rows) const { return top_ + rows * row_height() <= area_.bottom(); }
    int width(std::string_view text);

    void fill(PixelRect rect, Color color) { list_.push_back({to_rect(rect), color}); }
    /// As much as fits on the next row, from `indent` on. It stays on that row.
    void put(std::string_view text, int indent, Color color);
    void skip(int pixels) { top_ += pixels; }
    /// On as many rows as it needs.
    void write(std::string_view text, Color color);
    /// As many as fit, and at least one. Gives how many that was.
    std::size_t write_faults(std::span<const Diagnostic> faults);

    const DrawList& list() const { return list_; }

private:
    void quote(std::string_view excerpt, std::size_t caret);
    const sdl::PlainFont& font_for(char32_t character);
    void for_each_run(std::string_view text, auto visit);
    std::size_t fitting_bytes(std::string_view text, int room);

    TextureStore& store_;
    std::unique_ptr<FontRanking> ranking_;
    std::map<std::size_t, sdl::PlainFont> fonts_;
    int em_ = 0;
    PixelRect area_;
    int top_ = 0;
    std::size_t first_quad_ = 0;  ///< Of the present area.
    std::vector<Picture> pictures_;
    DrawList list_;
};

}  // namespace katari
