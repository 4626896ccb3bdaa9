#include "ui/menu_row.hpp"

#include <utility>

namespace katari {
namespace {

/// How much of a row's `width` goes to its value.
float value_share(const MenuItem& item, float width, float text_size) {
    if (item.has_arrows) return std::clamp(6.5F * text_size / width, 0.36F, 0.58F);
    // A value that can be clicked is a short button; any other may be a long list.
    return item.adjust ? 0.16F : 0.62F;
}

}  // namespace

float menu_text_size(const Theme& theme) {
    return theme.choices.size * 0.88F;
}

MenuRow::MenuRow(MenuItem item, Vec2 room, Align align, const Presentation& presentation)
    : item_(std::move(item)), look_(&presentation.theme.choices.buttons) {
    const Theme& theme = presentation.theme;
    const float size = menu_text_size(theme);
    padding_ = theme.choices.padding * 0.75F;
    text_place_ = {padding_.x, padding_.y, room.x - 2 * padding_.x, room.y - 2 * padding_.y};
    if (item_.picture) {
        const float width = std::min(room.x * 0.31F, size * 8);
        picture_place_ = {padding_.y, padding_.y, width, width * theme.stage.size.y / theme.stage.size.x};
        text_place_.x += picture_place_.right();
        text_place_.width -= picture_place_.right();
        text_place_.height = picture_place_.height;
    }
    const auto label = [&](RichText text, float text_size, Vec2 within, Align alignment) {
        TextBox box = presentation.text_box(text_size);
        box.width = std::max(within.x, text_size);
        box.height = std::max(within.y, text_size * box.line_height);
        box.align = alignment;
        return Label(std::move(text), box, presentation);
    };
    if (!item_.value.empty()) {
        const float width = text_place_.width * value_share(item_, text_place_.width, size);
        const float arrow = item_.has_arrows ? size : 0;
        text_place_.width -= width;
        // Between arrows it shrinks, rather than break the name of a language in two.
        for (const float scale : {0.9F, 0.75F, 0.62F}) {
            value_ = label({item_.value}, size * scale, {width - 2 * arrow, text_place_.height},
                           item_.has_arrows ? Align::center : Align::right);
            if (!item_.has_arrows || value_->size().y < 1.5F * size * scale * theme.text.line_height) break;
        }
        value_place_ = {text_place_.right(), 0, width, value_->size().y};
        if (item_.has_arrows)
            for (const char* sign : {"‹", "›"})
                arrows_.emplace_back(sign, size * 1.2F, presentation, std::vector<Tag>{{TagKind::bold}});
    }
    if (!item_.heading.empty()) {
        heading_ = label(styled({item_.heading}, {{TagKind::bold}}), size * 0.72F, {text_place_.width, 0}, align);
        text_place_.y += heading_->size().y;
        text_place_.height -= heading_->size().y;
    }
    text_ = label(item_.text, item_.picture ? size * 0.85F : size, {text_place_.width, text_place_.height}, align);
    const float bottom =
        text_place_.y + std::max({text_->size().y, size * theme.text.line_height, value_place_.height});
    size_ = {room.x, std::max(bottom, picture_place_.bottom()) + padding_.y};
    value_place_.y = (size_.y - value_place_.height) / 2;
}

Callback MenuRow::on_adjust(int step) const {
    return item_.adjust ? [adjust = item_.adjust, step] { adjust(step); } : Callback();
}

Callback MenuRow::on_click(Vec2 point) const {
    const float across = point.x - corner_.x;
    if (!item_.adjust || across < value_place_.x - padding_.x) return on_activate();
    return on_adjust(across < centre(value_place_).x ? -1 : 1);
}

void MenuRow::prepare(const PaintContext& paint) {
    panel_.prepare(look_->panel, size_, paint);
    focus_panel_.prepare(look_->focus_panel, size_, paint);
    for (std::optional<Label>* label : {&text_, &heading_, &value_}) {
        if (*label) (*label)->prepare(paint);
    }
    for (Label& arrow : arrows_) arrow.prepare(paint);
    const PixelSize size = paint.viewport.pixel_size({picture_place_.width, picture_place_.height});
    if (!item_.picture || std::exchange(picture_size_, size) == size) return;
    if (const Bitmap bitmap = item_.picture(); !bitmap.empty())
        picture_ = {paint.graphics.store, resample(bitmap, to_rect({0, 0, bitmap.width, bitmap.height}), size)};
}

void MenuRow::draw(float opacity, Frame& frame) {
    const float focus = frame.read(focus_);
    const auto at = [this](const Rect& place) { return corner_ + Vec2{place.x, place.y}; };
    if (focus < 1) panel_.draw(corner_, faded(white, opacity), frame);
    focus_panel_.draw(corner_, faded(white, opacity * focus), frame);
    const Color ink = mix(look_->color, look_->focus_color, focus);
    const Vec2 picture = at(picture_place_);
    frame.add(picture_ ? placed(picture_, frame.viewport.to_pixels(picture), faded(white, opacity))
                       : Quad{frame.viewport.to_pixels(
                                  Rect{picture.x, picture.y, picture_place_.width, picture_place_.height}),
                              faded(ink, 0.06F * opacity)});
    if (text_) text_->draw(at(text_place_), ink, opacity, frame);
    if (heading_)
        heading_->draw(corner_ + Vec2{text_place_.x, padding_.y}, item_.heading_color.value_or(look_->accent), opacity,
                       frame);
    if (!value_) return;
    const float inset = arrows_.empty() ? 0 : arrows_.front().size().y / 1.8F;
    value_->draw(at(value_place_) + Vec2{inset, 0},
                 item_.has_arrows ? ink : mix(look_->accent, look_->focus_color, focus), opacity, frame);
    for (Label& arrow : arrows_) {
        const float x = &arrow == &arrows_.front() ? value_place_.x : value_place_.right() - arrow.size().x;
        arrow.draw(corner_ + Vec2{x, (size_.y - arrow.size().y) / 2}, mix(look_->accent, look_->focus_color, focus),
                   opacity, frame);
    }
}

}  // namespace katari
