#include "text/color_blend.hpp"

#include <algorithm>
#include <cmath>

namespace katari {
namespace {

using Rgb = std::array<float, 3>;

float screen(float source, float backdrop) {
    return source + backdrop - source * backdrop;
}

float hard_light(float light, float base) {
    return light <= 0.5F ? 2 * light * base : screen(2 * light - 1, base);
}

float soft_light(float source, float backdrop) {
    if (source <= 0.5F) return backdrop - (1 - 2 * source) * backdrop * (1 - backdrop);
    const float lifted = backdrop <= 0.25F ? ((16 * backdrop - 12) * backdrop + 4) * backdrop : std::sqrt(backdrop);
    return backdrop + (2 * source - 1) * (lifted - backdrop);
}

float dodge(float source, float backdrop) {
    return std::min(1.F, backdrop / std::max(1 - source, 1e-6F));
}

float blend_channel(float source, float backdrop, FT_Composite_Mode mode) {
    switch (mode) {
        case FT_COLR_COMPOSITE_SCREEN: return screen(source, backdrop);
        case FT_COLR_COMPOSITE_OVERLAY: return hard_light(backdrop, source);
        case FT_COLR_COMPOSITE_DARKEN: return std::min(source, backdrop);
        case FT_COLR_COMPOSITE_LIGHTEN: return std::max(source, backdrop);
        case FT_COLR_COMPOSITE_COLOR_DODGE: return dodge(source, backdrop);
        case FT_COLR_COMPOSITE_COLOR_BURN: return 1 - dodge(1 - source, 1 - backdrop);
        case FT_COLR_COMPOSITE_HARD_LIGHT: return hard_light(source, backdrop);
        case FT_COLR_COMPOSITE_SOFT_LIGHT: return soft_light(source, backdrop);
        case FT_COLR_COMPOSITE_DIFFERENCE: return std::abs(source - backdrop);
        case FT_COLR_COMPOSITE_EXCLUSION: return source + backdrop - 2 * source * backdrop;
        default: return source * backdrop;
    }
}

float luminosity_of(const Rgb& color) {
    return 0.3F * color[0] + 0.59F * color[1] + 0.11F * color[2];
}

float saturation_of(const Rgb& color) {
    return std::ranges::max(color) - std::ranges::min(color);
}

/// The hue of one colour, the saturation of another and the luminosity of a third. It is greyed until it is in range.
Rgb combine(Rgb hue, const Rgb& saturation, const Rgb& luminosity) {
    const float light = luminosity_of(luminosity);
    const float own_light = luminosity_of(hue);
    const float spread = saturation_of(hue) > 0 ? saturation_of(saturation) / saturation_of(hue) : 0;
    for (float& channel : hue) channel = (channel - own_light) * spread;
    const float kept = std::min(
        {1.F, light / std::max(-std::ranges::min(hue), 1e-6F), (1 - light) / std::max(std::ranges::max(hue), 1e-6F)});
    for (float& channel : hue) channel = light + channel * kept;
    return hue;
}

Rgb blend(const Rgb& source, const Rgb& backdrop, FT_Composite_Mode mode) {
    switch (mode) {
        case FT_COLR_COMPOSITE_HSL_HUE: return combine(source, backdrop, backdrop);
        case FT_COLR_COMPOSITE_HSL_SATURATION: return combine(backdrop, source, backdrop);
        case FT_COLR_COMPOSITE_HSL_COLOR: return combine(source, source, backdrop);
        case FT_COLR_COMPOSITE_HSL_LUMINOSITY: return combine(backdrop, backdrop, source);
        default: break;
    }
    Rgb blended{};
    for (std::size_t i = 0; i < blended.size(); ++i) blended[i] = blend_channel(source[i], backdrop[i], mode);
    return blended;
}

}  // namespace

Rgba composite(Rgba source, Rgba backdrop, FT_Composite_Mode mode) {
    const Rgba source_alone = source * (1 - backdrop.alpha);
    const Rgba backdrop_alone = backdrop * (1 - source.alpha);
    switch (mode) {
        case FT_COLR_COMPOSITE_CLEAR: return {};
        case FT_COLR_COMPOSITE_SRC: return source;
        case FT_COLR_COMPOSITE_DEST: return backdrop;
        case FT_COLR_COMPOSITE_SRC_OVER: return source + backdrop_alone;
        case FT_COLR_COMPOSITE_DEST_OVER: return backdrop + source_alone;
        case FT_COLR_COMPOSITE_SRC_IN: return source * backdrop.alpha;
        case FT_COLR_COMPOSITE_DEST_IN: return backdrop * source.alpha;
        case FT_COLR_COMPOSITE_SRC_OUT: return source_alone;
        case FT_COLR_COMPOSITE_DEST_OUT: return backdrop_alone;
        case FT_COLR_COMPOSITE_SRC_ATOP: return source * backdrop.alpha + backdrop_alone;
        case FT_COLR_COMPOSITE_DEST_ATOP: return backdrop * source.alpha + source_alone;
        case FT_COLR_COMPOSITE_XOR: return source_alone + backdrop_alone;
        case FT_COLR_COMPOSITE_PLUS: {
            Rgba sum = source + backdrop;
            for (float& channel : sum.color) channel = std::min(channel, 1.F);
            return {sum.color, std::min(sum.alpha, 1.F)};
        }
        default: break;
    }
    const float overlap = source.alpha * backdrop.alpha;
    if (overlap <= 0) return source_alone + backdrop_alone;
    const Rgb blended = blend((source * (1 / source.alpha)).color, (backdrop * (1 / backdrop.alpha)).color, mode);
    return source_alone + backdrop_alone + Rgba{blended, 1} * overlap;
}

}  // namespace katari
