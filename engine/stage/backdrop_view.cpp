#include "stage/backdrop_view.hpp"

namespace katari {
namespace {

/// Dithered, since a dark gradient has too few levels to hide its bands.
Bitmap paint_sky(Color top, Color bottom, PixelSize size) {
    constexpr std::array<std::array<float, 4>, 4> bayer{{{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}}};
    Bitmap bitmap(size);
    for (int y = 0; y < size.height; ++y) {
        const float down = static_cast<float>(y) / static_cast<float>(size.height);
        std::array<Pixel, 4> pattern{};
        for (std::size_t i = 0; i < pattern.size(); ++i) {
            const auto level = [&](float from, float to) {
                return static_cast<std::uint8_t>(std::lerp(from, to, down) + bayer[y % 4][i] / 16);
            };
            pattern[i] =
                to_pixel({level(top.red, bottom.red), level(top.green, bottom.green), level(top.blue, bottom.blue)});
        }
        for (int x = 0; x < size.width; ++x) bitmap.at(x, y) = pattern[x & 3];
    }
    return bitmap;
}

}  // namespace

void BackdropView::prepare(const Backdrop& backdrop, const Easel& easel) {
    const PixelSize size{easel.viewport.stage.width, easel.viewport.stage.height};
    if (backdrop == backdrop_ && size == size_) return;
    backdrop_ = backdrop;
    size_ = size;
    picture_ = {};
    if (!backdrop.color) {
        Bitmap image = backdrop.image.empty() ? Bitmap() : easel.graphics.load_image(backdrop.image, size, Fit::cover);
        picture_ = Picture(easel.graphics.store,
                           image.empty() ? paint_sky(style_.top, style_.bottom, size) : std::move(image));
    }
    opaque_ = backdrop.color ? backdrop.color->alpha == 255 : picture_.is_opaque();
}

void BackdropView::draw(Frame& frame) const {
    const Rect stage = to_rect(frame.viewport.stage);
    if (!opaque_) frame.add({stage, black});
    frame.add(backdrop_.color ? Quad{stage, *backdrop_.color} : placed(picture_, {stage.x, stage.y}));
}

void draw_letterbox(Frame& frame) {
    const PixelRect stage = frame.viewport.stage;
    const auto [width, height] = frame.viewport.window;
    for (const PixelRect bar :
         {PixelRect{0, 0, width, stage.y}, PixelRect{0, stage.bottom(), width, height - stage.bottom()},
          PixelRect{0, 0, stage.x, height}, PixelRect{stage.right(), 0, width - stage.right(), height}}) {
        frame.add({to_rect(bar), black});
    }
}

}  // namespace katari
