#include "ui/scroller.hpp"

#include "base/require.hpp"

namespace katari {
namespace {

constexpr float narrowest_column_ems = 22;
constexpr float track_width = 6;

}  // namespace

Scroller::Scroller(const MenuPage& page, Rect area, const Presentation& presentation)
    : page_(page),
      area_(area),
      presentation_(presentation),
      columns_(page.shape == MenuShape::grid &&
                       area.width >= 2 * narrowest_column_ems * menu_text_size(presentation.theme)
                   ? 2
                   : 1),
      gap_(presentation.theme.choices.gap * 0.7F),
      row_width_((area.width + gap_) / static_cast<float>(columns_) - gap_) {
    if (page.count > 0) last_top_ = top_ending_at(lines() - 1);
}

/// Lays the item out, if that has not been done.
MenuRow& Scroller::row(std::size_t item) {
    KATARI_REQUIRE(item < page_.count);
    if (const auto found = rows_.find(item); found != rows_.end()) return found->second;
    const Align align = page_.shape == MenuShape::dialog ? Align::center : Align::start;
    return rows_.try_emplace(item, page_.item(item), Vec2{row_width_, area_.height}, align, presentation_)
        .first->second;
}

float Scroller::line_height(std::size_t line) {
    float height = 0;
    for (std::size_t item = line * columns_; item < std::min(page_.count, (line + 1) * columns_); ++item)
        height = std::max(height, row(item).bounds().height);
    return height;
}

/// The top line, when `line` is the last that fits.
std::size_t Scroller::top_ending_at(std::size_t line) {
    for (float height = line_height(line); line > 0; --line) {
        height += gap_ + line_height(line - 1);
        if (height > area_.height) break;
    }
    return line;
}

void Scroller::scroll_to(std::ptrdiff_t line) {
    top_ = std::clamp<std::ptrdiff_t>(line, 0, static_cast<std::ptrdiff_t>(last_top_));
    std::size_t end = top_;
    float y = 0;
    // The first line is shown even if it is too tall.
    for (; end < lines() && (end == top_ || y + line_height(end) <= area_.height + 0.5F); ++end) {
        for (std::size_t column = 0; column < columns_ && end * columns_ + column < page_.count; ++column) {
            row(end * columns_ + column)
                .move_to({area_.x + static_cast<float>(column) * (row_width_ + gap_), area_.y + y});
        }
        y += line_height(end) + gap_;
    }
    height_ = std::max(0.F, y - gap_);
    rows_.erase(rows_.begin(), rows_.lower_bound(top_ * columns_));
    rows_.erase(rows_.lower_bound(end * columns_), rows_.end());
}

void Scroller::reveal(std::size_t item) {
    if (item >= page_.count || rows_.contains(item)) return;
    const std::size_t line = item / columns_;
    scroll_to(static_cast<std::ptrdiff_t>(line < top_ ? line : top_ending_at(line)));
}

void Scroller::move_down(float distance) {
    area_.y += distance;
    scroll_to(static_cast<std::ptrdiff_t>(top_));
}

std::optional<std::size_t> Scroller::item_at(Vec2 point) const {
    for (const auto& [item, each] : rows_) {
        if (contains(each.bounds(), point)) return item;
    }
    return std::nullopt;
}

Rect Scroller::track() const {
    return last_top_ == 0 ? Rect{} : Rect{area_.right() + 2.5F * track_width, area_.y, track_width, area_.height};
}

Rect Scroller::handle() const {
    if (last_top_ == 0) return {};
    const float length =
        area_.height * std::max(0.08F, 1 - static_cast<float>(last_top_) / static_cast<float>(lines()));
    const float travel = (area_.height - length) * static_cast<float>(top_) / static_cast<float>(last_top_);
    return {track().x, area_.y + travel, track_width, length};
}

void Scroller::drag_handle_to(float y) {
    const float length = handle().height;
    scroll_to(std::lround((y - area_.y - length / 2) / (area_.height - length) * static_cast<float>(last_top_)));
}

}  // namespace katari
