#pragma once

#include "draw/graphics.hpp"
#include "reveal/animated_text.hpp"

namespace katari {

/// The images that a glyph may have: a dark blur behind it, an outline, a glow, and the glyph itself.
enum class Layer : std::uint8_t { backing, outline, glow, fill };
inline constexpr std::size_t layer_count = 4;

/// A sprite where it rests, in real pixels from the corner of the text's box.
struct PlacedSprite {
    Sprite sprite;
    Rect rest;
};

struct ClusterSprites {
    std::array<Range<PlacedSprite>, layer_count> layers;  ///< Parts of `PageSprites::all`.
    /// The first cluster of its word, if its letters are joined, or else itself. A joined word moves as its leader
    /// would, about `pivot`.
    Index<Cluster> leader;
    Vec2 pivot;
    /// The clear space between its ink and its nearer neighbour's, in stage pixels.
    float gap = 0;

    Range<PlacedSprite> operator[](Layer layer) const { return layers[static_cast<std::size_t>(layer)]; }
};

/// Everything that one page needs from the atlas, at one scale.
struct PageSprites {
    std::vector<PlacedSprite> all;
    std::vector<ClusterSprites> clusters;  ///< From the page's first cluster on.
    std::vector<PlacedSprite> decoys;      ///< Each is centred on the origin.
    std::vector<Picture> icons;
};

/// Rasterises whatever the atlas does not have yet. `scale` is real pixels to a stage pixel.
PageSprites make_sprites(const AnimatedText& line, const Page& page, float scale, Graphics& graphics);

}  // namespace katari
