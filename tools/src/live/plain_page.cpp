#include "live/plain_page.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/unicode.hpp"

namespace katari {

PlainPage::PlainPage(TextureStore& store)
    : store_(store),
      ranking_(system_fonts()->rank({{"Noto Sans Mono", "Noto Sans Mono CJK SC", "monospace"}, {}, "en"})) {
    if (ranking_->size() == 0) throw Error("no fonts are installed");
}

void PlainPage::clear(PixelSize window) {
    const int em = std::max(12, std::min(window.width / 76, window.height / 43));
    if (std::exchange(em_, em) != em) fonts_.clear();
    list_.clear();
    pictures_.clear();
}

void PlainPage::move_to(PixelRect area) {
    area_ = area;
    top_ = area.y;
    first_quad_ = list_.size();
}

void PlainPage::back_with(Color color) {
    const PixelRect written{area_.x, area_.y, area_.width, top_ - area_.y};
    list_.insert(list_.begin() + static_cast<std::ptrdiff_t>(first_quad_), {to_rect(written.grown(em_ / 2)), color});
}

/// SDL2_ttf has no fallback, so the page changes font wherever it must.
const sdl::PlainFont& PlainPage::font_for(char32_t character) {
    std::size_t rank = 0;
    // Colour emoji come in one size only, which SDL2_ttf cannot scale.
    const auto serves = [&] {
        return ranking_->has(rank, character) &&
               (fonts_.contains(rank) || !ranking_->face(rank).family.ends_with("Emoji"));
    };
    while (rank < ranking_->size() && !serves()) ++rank;
    if (rank == ranking_->size()) rank = 0;  // No font has it, so the first shows its missing glyph.
    if (const auto open = fonts_.find(rank); open != fonts_.end()) return open->second;
    const FontFace face = ranking_->face(rank);
    return fonts_.try_emplace(rank, face.file, face.index, em_).first->second;
}

void PlainPage::for_each_run(std::string_view text, auto visit) {
    for (std::size_t start = 0, end = 0; start < text.size(); start = end) {
        const sdl::PlainFont& font = font_for(next_character(text, end));
        for (std::size_t next = end; next < text.size() && &font_for(next_character(text, next)) == &font;) end = next;
        visit(font, std::string(text.substr(start, end - start)));
    }
}

int PlainPage::width(std::string_view text) {
    int total = 0;
    for_each_run(text, [&](const sdl::PlainFont& font, const std::string& run) { total += font.width(run); });
    return total;
}

std::size_t PlainPage::fitting_bytes(std::string_view text, int room) {
    text = text.substr(0, text.find('\n'));
    if (width(text) <= room) return text.size();
    int used = 0;
    for (std::size_t start = 0, end = 0; start < text.size(); start = end) {
        next_character(text, end);
        used += width(text.substr(start, end - start));
        if (used > room && start > 0) return start;
    }
    return text.size();
}

void PlainPage::put(std::string_view text, int indent, Color color) {
    int left = area_.x + indent;
    for_each_run(text.substr(0, fitting_bytes(text, area_.width - indent)),
                 [&](const sdl::PlainFont& font, const std::string& run) {
                     const Picture& picture = pictures_.emplace_back(store_, font.render(run));
                     const int baseline = top_ + em_ * 9 / 8;
                     const Vec2 corner{static_cast<float>(left), static_cast<float>(baseline - font.ascent())};
                     if (picture) list_.push_back(placed(picture, corner, color));
                     left += font.width(run);
                 });
}

void PlainPage::write(std::string_view text, Color color) {
    for (text = trim(text); !text.empty();) {
        std::size_t end = fitting_bytes(text, area_.width);
        const std::size_t space = text.rfind(' ', end);
        if (end < text.size() && text[end] != '\n' && space != std::string_view::npos && space > end / 2) end = space;
        put(text.substr(0, end), 0, color);
        skip(row_height());
        text.remove_prefix(end);
        if (text.starts_with(' ') || text.starts_with('\n')) text.remove_prefix(1);
    }
}

/// A line of source with a mark under the byte at `caret`. Its start is cut off if the mark would be out of sight.
void PlainPage::quote(std::string_view excerpt, std::size_t caret) {
    while (caret > 0 && width(excerpt.substr(0, caret)) > area_.width * 3 / 4) {
        std::size_t dropped = 0;
        next_character(excerpt, dropped);
        excerpt.remove_prefix(dropped);
        caret -= dropped;
    }
    skip(em_ / 4);
    fill({area_.x, top_, area_.width, row_height() + em_}, plain_color::card);
    skip(em_ / 8);
    put(excerpt, em_, plain_color::bright);
    skip(em_ * 5 / 4);
    put("^", em_ + width(excerpt.substr(0, caret)), plain_color::alarm);
    skip(em_ * 11 / 8);
}

std::size_t PlainPage::write_faults(std::span<const Diagnostic> faults) {
    constexpr int rows_for_a_fault = 6;
    std::size_t written = 0;
    for (; written < faults.size() && (written == 0 || has_room(rows_for_a_fault)); ++written) {
        const Diagnostic& fault = faults[written];
        skip(em_);
        write(headline(fault), plain_color::bright);
        if (!fault.excerpt.empty()) quote(fault.excerpt, fault.caret);
        write(printable(fault.hint), plain_color::advice);
    }
    return written;
}

}  // namespace katari
