#include "game/error_page.hpp"

#include <map>

#include <fmt/core.h>

#include "base/unicode.hpp"
#include "sdl/plain_font.hpp"
#include "text/system_fonts.hpp"

namespace katari {
namespace {

constexpr Color paper{0x0E, 0x10, 0x1C};
constexpr Color card{0x18, 0x1C, 0x30};
constexpr Color alarm{0xFF, 0x5C, 0x6C};
constexpr Color bright{0xEC, 0xEE, 0xF4};
constexpr Color quiet{0x8E, 0x98, 0xB4};
constexpr Color advice{0x6F, 0xDC, 0xFF};

}  // namespace

/// Writes rows down the page. SDL2_ttf has no fallback, so the pen changes font wherever it must.
class ErrorPage::Pen {
public:
    Pen(ErrorPage& page, PixelSize size, TextureStore& store)
        : page_(page),
          store_(store),
          size_(size),
          em_(std::max(12, std::min(size.width / 70, size.height / 40))),
          ranking_(SystemFonts().rank(
              std::array<std::string, 3>{"Noto Sans Mono", "Noto Sans Mono CJK SC", "monospace"}, {}, "en")),
          top_(2 * em_) {
        if (ranking_.size() == 0) throw Error("no fonts are installed");
    }

    int row_height() const { return em_ * 3 / 2; }
    bool has_room(int rows) const { return top_ + (rows + 3) * row_height() <= size_.height; }
    void skip(int pixels) { top_ += pixels; }
    void go_to_foot() { top_ = size_.height - 2 * row_height(); }

    void write(std::string_view text, Color color) {
        for (text = trim(text); !text.empty();) {
            const std::string_view row = text.substr(0, fitting_bytes(text));
            write_row(row, 2 * em_, color);
            top_ += row_height();
            text.remove_prefix(row.size());
            if (text.starts_with(' ') || text.starts_with('\n')) text.remove_prefix(1);
        }
    }

    void quote(std::string_view excerpt, std::size_t caret) {
        while (width(excerpt.substr(0, caret)) > room() * 3 / 4) {
            std::size_t dropped = 0;
            next_character(excerpt, dropped);
            excerpt.remove_prefix(dropped);
            caret -= dropped;
        }
        top_ += em_ / 4;
        page_.list_.push_back({to_rect({2 * em_, top_, room(), row_height() + em_}), card});
        top_ += em_ / 4;
        write_row(excerpt, 3 * em_, bright);
        top_ += em_ * 5 / 4;
        write_row("^", 3 * em_ + width(excerpt.substr(0, caret)), alarm);
        top_ += em_ * 5 / 4;
    }

private:
    int room() const { return size_.width - 4 * em_; }

    const sdl::PlainFont& font_for(char32_t character) {
        std::size_t rank = 0;
        // Colour emoji come in one size only, which SDL2_ttf cannot scale.
        const auto serves = [&] {
            return ranking_.has(rank, character) && !ranking_.face(rank).family.ends_with("Emoji");
        };
        while (rank < ranking_.size() && !serves()) ++rank;
        rank %= ranking_.size();
        const FontFace face = ranking_.face(rank);
        return fonts_.try_emplace(rank, face.file, face.index, em_).first->second;
    }

    void for_each_run(std::string_view text, auto visit) {
        for (std::size_t start = 0, end = 0; start < text.size(); start = end) {
            const sdl::PlainFont& font = font_for(next_character(text, end));
            for (std::size_t next = end; next < text.size() && &font_for(next_character(text, next)) == &font;)
                end = next;
            visit(font, std::string(text.substr(start, end - start)));
        }
    }

    int width(std::string_view text) {
        int total = 0;
        for_each_run(text, [&](const sdl::PlainFont& font, const std::string& run) { total += font.width(run); });
        return total;
    }

    std::size_t fitting_bytes(std::string_view text) {
        text = text.substr(0, text.find('\n'));
        int used = 0;
        for (std::size_t start = 0, end = 0; start < text.size(); start = end) {
            next_character(text, end);
            used += width(text.substr(start, end - start));
            if (used <= room() || start == 0) continue;
            const std::size_t space = text.rfind(' ', start);
            return space != std::string_view::npos && space > start / 2 ? space : start;
        }
        return text.size();
    }

    void write_row(std::string_view text, int left, Color color) {
        for_each_run(text, [&](const sdl::PlainFont& font, const std::string& run) {
            const Picture& picture = page_.pictures_.emplace_back(store_, font.render(run));
            const Vec2 corner{static_cast<float>(left), static_cast<float>(top_ + em_ - font.ascent())};
            if (picture) page_.list_.push_back(placed(picture, corner, color));
            left += font.width(run);
        });
    }

    ErrorPage& page_;
    TextureStore& store_;
    PixelSize size_;
    int em_;
    SystemFonts::Ranking ranking_;
    std::map<std::size_t, sdl::PlainFont> fonts_;
    int top_;
};

ErrorPage::ErrorPage(std::span<const Diagnostic> faults, std::size_t first, PixelSize size, TextureStore& store) {
    constexpr int rows_for_a_fault = 5;
    list_.push_back({to_rect({0, 0, size.width, size.height}), paper});
    list_.push_back({to_rect({0, 0, size.width, 4}), alarm});
    Pen pen(*this, size, store);
    pen.write(fmt::format("This story has {} {} to mend.", faults.size(), faults.size() == 1 ? "fault" : "faults"),
              alarm);

    std::size_t next = first;
    for (; next < faults.size() && (next == first || pen.has_room(rows_for_a_fault)); ++next) {
        pen.skip(pen.row_height());
        pen.write(headline(faults[next]), bright);
        if (!faults[next].excerpt.empty()) pen.quote(faults[next].excerpt, faults[next].caret);
        pen.write(printable(faults[next].hint), advice);
    }
    pen.go_to_foot();
    const bool all_shown = first == 0 && next == faults.size();
    pen.write(all_shown ? "Esc closes."
                        : fmt::format("{} to {} of {}. The arrows show the others; Esc closes.", first + 1, next,
                                      faults.size()),
              quiet);
}

}  // namespace katari
