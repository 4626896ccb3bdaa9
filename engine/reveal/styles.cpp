#include "reveal/styles.hpp"

#include <algorithm>

#include "base/require.hpp"

namespace katari {
namespace {

void apply(const Tag& tag, Index<Span> span, Index<EffectUse> transition, ClusterStyle& style) {
    switch (tag.kind) {
        case TagKind::color: style.color = tag.color(); break;
        case TagKind::outline: style.outline = Outline{tag.color(0), tag.number(1)}; break;
        case TagKind::shadow: style.shadow = Shadow{tag.color(0), {tag.number(1), tag.number(2)}}; break;
        case TagKind::entrance: style.entrance = transition; break;
        case TagKind::exit: style.exit = transition; break;
        case TagKind::icon: style.icon = span; break;
        case TagKind::speed: style.speed = std::clamp(style.speed * tag.number(), 0.01F, 1000.F); break;
        case TagKind::reveal: style.unit = tag.word<RevealUnit>(); break;
        case TagKind::emphasis: style.emphasis = true; break;
        case TagKind::underline: style.underline = true; break;
        case TagKind::strike: style.strike = true; break;
        default: break;
    }
}

}  // namespace

EffectUse use_of(const Tag& tag, Range<Cluster> clusters, const Theme& theme) {
    KATARI_REQUIRE(is_theme_effect(tag.kind) && tag.effect < theme.effects.size());
    KATARI_REQUIRE(tag.arguments.size() <= most_parameters);
    const Effect& effect = theme.effects[tag.effect];
    EffectUse use{.effect = &effect, .clusters = clusters, .changes_with_time = effect.changes_with_time()};
    std::ranges::transform(tag.arguments, use.arguments.begin(), to_formula_input);
    return use;
}

LineStyles resolve_styles(const RichText& text, const TextLayout& layout, const Theme& theme) {
    LineStyles styles{.clusters = std::vector<ClusterStyle>(layout.clusters.size())};
    for (Index<Span> index; index < text.spans.size(); ++index) {
        const Tag& tag = text.spans[index].tag;
        const Range<Cluster> clusters = layout.clusters_in(text.spans[index].bytes);
        const Index<EffectUse> transition = end_index(styles.transitions);
        if (tag.kind == TagKind::effect) {
            styles.loops.push_back(use_of(tag, clusters, theme));
        } else if (tag.kind == TagKind::entrance || tag.kind == TagKind::exit) {
            styles.transitions.push_back(use_of(tag, clusters, theme));
        }
        for (std::size_t at = clusters.begin; at < clusters.end; ++at)
            apply(tag, index, transition, styles.clusters[at]);
    }
    return styles;
}

}  // namespace katari
