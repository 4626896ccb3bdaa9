#include "reveal/animated_text.hpp"

#include <algorithm>

#include "base/hash.hpp"

namespace katari {
namespace {

TextLayout lay_out_decoys(const AnimatedText& line, TextBox box, Typesetter& typesetter) {
    const auto scrambles = [](const EffectUse& use) { return use.effect->sets(Channel::scramble); };
    if (std::ranges::none_of(line.styles.loops, scrambles) &&
        std::ranges::none_of(line.styles.transitions, scrambles)) {
        return {};
    }
    const auto wide = std::ranges::count(line.layout.clusters, true, &Cluster::wide);
    box.width = box.height = unlimited;
    box.vertical = false;
    const bool mostly_wide = 2 * wide > std::ssize(line.layout.clusters);
    return typesetter.lay_out({decoy_characters(mostly_wide)}, box);
}

}  // namespace

TextBox Presentation::text_box(float size) const {
    const float scale = size / theme.text.size;
    return {.font = theme.text.font,
            .size = size,
            .line_height = theme.text.line_height,
            .spacing = theme.text.spacing * scale,
            .wide_spacing = theme.text.wide_spacing * scale,
            .language = language};
}

AnimatedText animate(RichText text, const std::vector<Tag>& base, const TextBox& box,
                     const Presentation& presentation) {
    const Theme& theme = presentation.theme;
    AnimatedText line{.text = apply_theme(std::move(text), base, theme, presentation.motion),
                      .motion = presentation.motion};
    line.seed = stable_hash(line.text.text, presentation.seed);
    line.layout = presentation.typesetter.lay_out(line.text, box);
    line.styles = resolve_styles(line.text, line.layout, theme);
    line.timeline = build_timeline(line.text, line.layout, line.styles, theme, presentation.speed);
    line.decoys = lay_out_decoys(line, box, presentation.typesetter);
    return line;
}

}  // namespace katari
