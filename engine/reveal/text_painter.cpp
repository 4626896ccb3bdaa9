#include "reveal/text_painter.hpp"

#include <algorithm>

#include "base/require.hpp"

namespace katari {
namespace {

constexpr Color backing_color{6, 4, 16};
constexpr Color split_left{255, 40, 90};
constexpr Color split_right{0, 220, 255};

/// Cell `nth` of `rect` cut into `count` by `count`.
PixelRect cell(PixelRect rect, int nth, int count) {
    const auto cut = [count](int length, int at) { return length * at / count; };
    const int left = cut(rect.width, nth % count);
    const int top = cut(rect.height, nth / count);
    return {rect.x + left, rect.y + top, cut(rect.width, nth % count + 1) - left,
            cut(rect.height, nth / count + 1) - top};
}

const Page& page_at(const AnimatedText& line, std::size_t page) {
    KATARI_REQUIRE(page < line.layout.pages.size());
    return line.layout.pages[page];
}

}  // namespace

/// Adds quads for one cluster's sprites, moved and faded by its pose.
class TextPainter::Brush {
public:
    Brush(const Pose& pose, Vec2 corner, float opacity, float scale, DrawList& list)
        : pose_(pose), corner_(corner), opacity_(opacity * pose.light.opacity), scale_(scale), list_(list) {}

    const Pose& pose() const { return pose_; }
    Vec2 middle() const { return pose_.context.middle * scale_; }

    Brush shifted(Vec2 stage_pixels) const {
        Brush brush = *this;
        brush.corner_ = corner_ + Vec2{std::round(stage_pixels.x * scale_), std::round(stage_pixels.y * scale_)};
        return brush;
    }

    void paint(const PlacedSprite& placed, Color color, Blend blend = Blend::over) const {
        const Quad quad{placed.rest, faded(color, opacity_), placed.sprite.texture, placed.sprite.source, 0, blend};
        if (quad.color.alpha == 0) return;
        if (pose_.shattering == nullptr) {
            add(quad, {});
            return;
        }

        const int count = pose_.shattering->effect->shards;
        const Rect whole = to_rect(quad.source);
        for (int nth = 0; nth < count * count; ++nth) {
            Quad shard = quad;
            shard.source = cell(quad.source, nth, count);
            if (shard.source.empty()) continue;
            const Rect part = to_rect(shard.source);
            const float stretch = quad.target.width / whole.width;
            shard.target = {quad.target.x + (part.x - whole.x) * stretch, quad.target.y + (part.y - whole.y) * stretch,
                            part.width * stretch, part.height * stretch};
            FormulaContext context = pose_.context;
            context.key += 0.5 + nth;
            Movement flight;
            apply_movement(*pose_.shattering, context, flight);
            add(shard, flight);
        }
    }

private:
    /// `own` moves the quad about its own middle, after the pose has moved it about the cluster's.
    void add(Quad quad, const Movement& own) const {
        const Movement& movement = pose_.movement;
        const float scale = movement.scale * own.scale;
        Vec2 shift = corner_ + (movement.offset + own.offset) * scale_;
        quad.angle = movement.angle + own.angle;
        if (scale != 1 || quad.angle != 0) {
            const Vec2 arm = centre(quad.target) - middle();
            const Vec2 growth = Vec2{quad.target.width, quad.target.height} * (scale - 1);
            shift = shift + rotated(arm * movement.scale, movement.angle) - arm - growth * 0.5F;
            quad.target.width += growth.x;
            quad.target.height += growth.y;
        }
        quad.target.x += shift.x;
        quad.target.y += shift.y;
        if (quad.target.width >= 0.5F && quad.target.height >= 0.5F) list_.push_back(quad);
    }

    const Pose& pose_;
    Vec2 corner_;
    float opacity_;
    float scale_;
    DrawList& list_;
};

TextPainter::TextPainter(const AnimatedText& line, std::size_t page, float scale, Graphics& graphics)
    : line_(&line),
      clusters_(page_at(line, page).clusters),
      scale_(scale),
      sprites_(make_sprites(line, line.layout.pages[page], scale, graphics)),
      poses_(clusters_.size()) {}

std::size_t TextPainter::most_quads() const {
    constexpr std::size_t copies = 4;  // The fill, its shadow and the two halves of a split.
    int shards = 1;
    for (const EffectUse& use : line_->styles.transitions) shards = std::max(shards, use.effect->shards);
    return sprites_.all.size() * copies * shards * shards + 2 * poses_.size();
}

Seconds TextPainter::draw(const RevealTime& time, const Placement& placement, DrawList& list) {
    PoseEvaluator evaluator(*line_, time, placement.ink);
    for (std::size_t nth = 0; nth < poses_.size(); ++nth) {
        poses_[nth] = evaluator.pose(Index<Cluster>(clusters_.begin + nth), sprites_.clusters[nth]);
    }
    // Each layer is drawn for the whole page before the next, so no glow or outline covers a neighbour.
    const Vec2 corner{std::round(placement.corner.x), std::round(placement.corner.y)};
    const auto for_each_visible = [&](auto draw_one) {
        for (std::size_t nth = 0; nth < poses_.size(); ++nth) {
            if (poses_[nth].visible) draw_one(nth, Brush(poses_[nth], corner, placement.opacity, scale_, list));
        }
    };
    for_each_visible([this](std::size_t nth, const Brush& brush) { draw_shadow(nth, brush); });
    for (const Layer layer : {Layer::backing, Layer::outline, Layer::glow}) {
        for_each_visible([&](std::size_t nth, const Brush& brush) { draw_layer(nth, layer, brush); });
    }
    for_each_visible([this](std::size_t nth, const Brush& brush) { draw_rules(nth, brush); });
    for_each_visible([this](std::size_t nth, const Brush& brush) { draw_fill(nth, brush); });
    return evaluator.time_to_change();
}

void TextPainter::draw_shadow(std::size_t nth, const Brush& brush) const {
    const auto& shadow = line_->styles.clusters[clusters_.begin + nth].shadow;
    if (!shadow) return;
    const Range<PlacedSprite> outline = sprites_.clusters[nth][Layer::outline];
    for (const PlacedSprite& placed :
         slice(sprites_.all, outline.empty() ? sprites_.clusters[nth][Layer::fill] : outline)) {
        brush.shifted(shadow->offset).paint(placed, shadow->color);
    }
}

void TextPainter::draw_layer(std::size_t nth, Layer layer, const Brush& brush) const {
    const Pose& pose = brush.pose();
    if (pose.movement.scramble > 0 || (pose.shattering != nullptr && layer != Layer::outline)) return;
    for (const PlacedSprite& placed : slice(sprites_.all, sprites_.clusters[nth][layer])) {
        if (layer == Layer::glow) {
            brush.paint(placed, faded(pose.light.glow_color, pose.light.glow), Blend::add);
        } else if (layer == Layer::backing) {
            brush.paint(placed, faded(backing_color, pose.light.backing));
        } else {
            brush.paint(placed, line_->styles.clusters[clusters_.begin + nth].outline.value_or(Outline{}).color);
        }
    }
}

void TextPainter::draw_fill(std::size_t nth, const Brush& brush) const {
    if (const float split = brush.pose().movement.split; split != 0) {
        draw_body(nth, brush.shifted({-split, 0}), split_left);
        draw_body(nth, brush.shifted({split, 0}), split_right);
    }
    draw_body(nth, brush, brush.pose().light.color);
}

void TextPainter::draw_body(std::size_t nth, const Brush& brush, Color color) const {
    const std::span<const PlacedSprite> fills = slice(sprites_.all, sprites_.clusters[nth][Layer::fill]);
    if (const float scramble = brush.pose().movement.scramble;
        scramble > 0 && !fills.empty() && !sprites_.decoys.empty()) {
        PlacedSprite decoy = sprites_.decoys[static_cast<std::size_t>(scramble) % sprites_.decoys.size()];
        decoy.rest.x += std::round(brush.middle().x);
        decoy.rest.y += std::round(brush.middle().y);
        brush.paint(decoy, color);
        return;
    }
    for (const PlacedSprite& placed : fills) {
        brush.paint(placed, placed.sprite.colored ? Color{255, 255, 255, color.alpha} : color);
    }
}

/// Underlines and strike-throughs.
void TextPainter::draw_rules(std::size_t nth, const Brush& brush) const {
    const ClusterStyle& style = line_->styles.clusters[clusters_.begin + nth];
    if (!style.underline && !style.strike) return;
    const Cluster& cluster = line_->layout.clusters[clusters_.begin + nth];
    const bool vertical = line_->layout.vertical;
    const Vec2 origin = line_->layout.origin(cluster) * scale_;
    const float size = cluster.size * scale_;
    const float thickness = std::max(1.F, std::round(size / 16));
    // Both ends are rounded, so that the rules of neighbours meet exactly.
    const float start = std::round(cluster.x * scale_);
    const float length = std::round((cluster.x + cluster.width) * scale_) - start;
    const auto rule = [&](float below_baseline, float right_of_middle) {
        const Rect rest = vertical ? Rect{std::round(origin.x + size * right_of_middle), start, thickness, length}
                                   : Rect{start, std::round(origin.y + size * below_baseline), length, thickness};
        brush.paint({{}, rest}, brush.pose().light.color);
    };
    if (style.underline) rule(0.15F, 0.56F);
    if (style.strike) rule(cluster.wide ? -0.4F : -0.3F, -0.03F);
}

}  // namespace katari
