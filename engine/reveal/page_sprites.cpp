#include "reveal/page_sprites.hpp"

#include <algorithm>
#include <bit>

#include "draw/blur.hpp"

namespace katari {
namespace {

/// Blurs of larger glyphs are made at this size and stretched, which looks the same and saves memory.
constexpr float largest_blurred_size = 48;

SpriteImage paint(const Font& font, const GlyphRequest& request, Layer layer) {
    GlyphImage image = font.rasterise(request);
    const Vec2 corner{static_cast<float>(image.left), static_cast<float>(image.top)};
    if (layer == Layer::fill || layer == Layer::outline) return {std::move(image.bitmap), corner, image.colored};

    const auto radius = [&request](float ems) { return std::max(1, round_to_int(request.size * ems)); };
    const std::array<Blur, 2> blurs = layer == Layer::glow
                                          ? std::array<Blur, 2>{{{radius(0.05F), 0.95F}, {radius(0.2F), 1.35F}}}
                                          : std::array<Blur, 2>{{{radius(0.1F), 4.F}, {radius(0.2F), 5.F}}};
    const auto margin = static_cast<float>(blur_reach(blurs.back().radius));
    return {blurred(image.bitmap, blurs), corner - Vec2{margin, margin}};
}

/// Small text is spaced unevenly unless its glyphs can start between pixels.
float positions_per_pixel(float size) {
    if (size < 24) return 4;
    return size < 48 ? 2 : 1;
}

/// Finds one layer of a glyph in the atlas, rasterising it if need be, and places it.
PlacedSprite place_glyph(const Glyph& glyph, Vec2 origin, Layer layer, float outline, float scale, Atlas& atlas) {
    const Vec2 at = (origin + glyph.offset) * scale;
    const bool soft = layer == Layer::glow || layer == Layer::backing;
    const float stretch = soft ? std::max(1.F, glyph.size * scale / largest_blurred_size) : 1;
    const float steps = soft ? 1 : positions_per_pixel(glyph.size * scale);
    const float x = std::round(at.x * steps) / steps;
    const GlyphRequest request{.glyph = glyph.id,
                               .size = glyph.size * scale / stretch,
                               .shift = x - std::floor(x),
                               .outline = layer == Layer::outline ? outline * scale : 0,
                               .sideways = glyph.sideways};
    const auto variant = static_cast<std::uint32_t>(layer) << 8 | (glyph.sideways ? 4U : 0U) |
                         static_cast<std::uint32_t>(request.shift * 4);
    const Atlas::Key key{glyph.font->id(), glyph.id, std::bit_cast<std::uint32_t>(request.size),
                         std::bit_cast<std::uint32_t>(request.outline), variant};
    const Sprite sprite = atlas.get(key, [&] { return paint(*glyph.font, request, layer); });

    const Vec2 corner = Vec2{std::floor(x), std::round(at.y)} + sprite.offset * stretch;
    const Rect source = to_rect(sprite.source);
    return {sprite, {corner.x, corner.y, source.width * stretch, source.height * stretch}};
}

class SpriteBuilder {
public:
    SpriteBuilder(const AnimatedText& line, const Page& page, float scale, Graphics& graphics)
        : line_(line), layout_(line.layout), clusters_(page.clusters), scale_(scale), graphics_(graphics) {}

    PageSprites make() {
        for (Index<Cluster> index = clusters_.begin; index < clusters_.end; ++index) add_cluster(index);
        group_words();
        for (const Cluster& decoy : line_.decoys.clusters) {
            const Vec2 origin = line_.decoys.origin(decoy) - line_.decoys.middle(decoy);
            for (const Glyph& glyph : slice(line_.decoys.glyphs, decoy.glyphs)) {
                sprites_.decoys.push_back(place_glyph(glyph, origin, Layer::fill, 0, scale_, graphics_.atlas));
            }
        }
        return std::move(sprites_);
    }

private:
    struct Word {
        Range<Cluster> clusters;
        Rect ink;
    };

    bool needs(Index<Cluster> index, Layer layer) const {
        const ClusterStyle& style = line_.styles.clusters[index];
        if (layer == Layer::fill) return true;
        if (layer == Layer::outline) return style.outline && style.outline->width > 0;
        const auto uses_layer = [&](const EffectUse& use) {
            return use.clusters.contains(index) &&
                   use.effect->sets(layer == Layer::glow ? Channel::glow : Channel::backing);
        };
        return std::ranges::any_of(line_.styles.loops, uses_layer) ||
               std::ranges::any_of(line_.styles.transitions, uses_layer);
    }

    void add_cluster(Index<Cluster> index) {
        const Cluster& cluster = layout_.clusters[index];
        const ClusterStyle& style = line_.styles.clusters[index];
        ClusterSprites& entry = sprites_.clusters.emplace_back();
        for (const Layer layer : {Layer::backing, Layer::outline, Layer::glow, Layer::fill}) {
            const Index<PlacedSprite> first = end_index(sprites_.all);
            if (needs(index, layer)) {
                add_glyphs(cluster, cluster.glyphs, layer, style);
                add_glyphs(cluster, cluster.ruby, layer, style);
            }
            if (layer == Layer::fill && style.icon) add_icon(cluster, line_.text.spans[*style.icon].tag.text());
            entry.layers[static_cast<std::size_t>(layer)] = {first, end_index(sprites_.all)};
        }
    }

    void add_glyphs(const Cluster& cluster, Range<Glyph> glyphs, Layer layer, const ClusterStyle& style) {
        for (const Glyph& glyph : slice(layout_.glyphs, glyphs)) {
            const float outline = style.outline ? style.outline->width * glyph.size / cluster.size : 0;
            const PlacedSprite placed =
                place_glyph(glyph, layout_.origin(cluster), layer, outline, scale_, graphics_.atlas);
            if (placed.sprite.texture != TextureId::none) sprites_.all.push_back(placed);
        }
    }

    void add_icon(const Cluster& cluster, const std::string& file) {
        const int side = std::max(1, round_to_int(cluster.size * scale_));
        Picture picture = graphics_.picture_of({{file}, {side, side}, Fit::contain});
        if (!picture) return;
        const Vec2 middle = layout_.middle(cluster) * scale_;
        const PixelRect rest{round_to_int(middle.x) - side / 2, round_to_int(middle.y) - side / 2, side, side};
        sprites_.all.push_back({{.texture = picture.id(), .source = picture.bounds(), .colored = true}, to_rect(rest)});
        sprites_.icons.push_back(std::move(picture));
    }

    ClusterSprites& entry(std::size_t index) { return sprites_.clusters[index - clusters_.begin]; }

    /// Sets each cluster's `leader`, `pivot` and `gap`. A word here is a run of joined letters, or any other cluster.
    void group_words() {
        std::vector<Word> words;
        for (Index<Cluster> index = clusters_.begin; index < clusters_.end; ++index) {
            if (!layout_.clusters[index].joins_previous) words.push_back({{index, index}});
            ++words.back().clusters.end;
            for (const PlacedSprite& placed : slice(sprites_.all, entry(index)[Layer::fill])) {
                words.back().ink = words.back().ink.united(placed.rest);
            }
        }
        for (std::size_t i = 0; i < words.size(); ++i) {
            const Range<Cluster> word = words[i].clusters;
            const Cluster& first = layout_.clusters[word.begin];
            const Vec2 pivot = (layout_.middle(first) + layout_.middle(layout_.clusters[word.end.previous()])) * 0.5F;
            float gap = first.size * scale_;
            if (i > 0) gap = std::min(gap, gap_between(words[i - 1], words[i]));
            if (i + 1 < words.size()) gap = std::min(gap, gap_between(words[i], words[i + 1]));
            for (std::size_t index = word.begin; index < word.end; ++index) {
                entry(index).leader = word.begin;
                entry(index).pivot = pivot;
                entry(index).gap = gap / scale_;
            }
        }
    }

    float gap_between(const Word& a, const Word& b) const {
        const bool same_row = layout_.clusters[a.clusters.begin].row == layout_.clusters[b.clusters.begin].row;
        if (!same_row || a.ink.empty() || b.ink.empty()) return unlimited;
        const Rect both = a.ink.intersection(b.ink);
        return std::max(0.F, layout_.vertical ? -both.height : -both.width);
    }

    const AnimatedText& line_;
    const TextLayout& layout_;
    Range<Cluster> clusters_;
    float scale_;
    Graphics& graphics_;
    PageSprites sprites_;
};

}  // namespace

PageSprites make_sprites(const AnimatedText& line, const Page& page, float scale, Graphics& graphics) {
    return SpriteBuilder(line, page, scale, graphics).make();
}

}  // namespace katari
