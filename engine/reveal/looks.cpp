#include "reveal/looks.hpp"

#include <algorithm>

#include "base/require.hpp"

namespace katari {
namespace {

void apply(const Tag& tag, Index<Span> span, Index<EffectUse> transition, Look& look) {
    switch (tag.kind) {
        case TagKind::color: look.color = tag.color(); break;
        case TagKind::outline: look.outline = Outline{tag.color(0), tag.number(1)}; break;
        case TagKind::shadow: look.shadow = Shadow{tag.color(0), {tag.number(1), tag.number(2)}}; break;
        case TagKind::entrance: look.entrance = transition; break;
        case TagKind::exit: look.exit = transition; break;
        case TagKind::icon: look.icon = span; break;
        case TagKind::speed: look.speed = std::clamp(look.speed * tag.number(), 0.01F, 1000.F); break;
        case TagKind::reveal: look.unit = tag.word<RevealUnit>(); break;
        case TagKind::emphasis: look.emphasis = true; break;
        case TagKind::underline: look.underline = true; break;
        case TagKind::strike: look.strike = true; break;
        default: break;
    }
}

}  // namespace

EffectUse use_of(const Tag& tag, Range<Cluster> clusters, const Theme& theme) {
    KATARI_REQUIRE(is_theme_effect(tag.kind) && tag.effect < theme.effects.size());
    KATARI_REQUIRE(tag.arguments.size() <= most_parameters);
    const Effect& effect = theme.effects[tag.effect];
    EffectUse use{.effect = &effect, .clusters = clusters, .lively = effect.changes_with_time()};
    std::ranges::transform(tag.arguments, use.arguments.begin(), to_formula_input);
    return use;
}

Looks resolve_looks(const RichText& text, const TextLayout& layout, const Theme& theme) {
    Looks looks{.clusters = std::vector<Look>(layout.clusters.size())};
    for (Index<Span> index; index < text.spans.size(); ++index) {
        const Tag& tag = text.spans[index].tag;
        const Range<Cluster> clusters = layout.clusters_in(text.spans[index].bytes);
        const Index<EffectUse> transition = end_index(looks.transitions);
        if (tag.kind == TagKind::effect) {
            looks.loops.push_back(use_of(tag, clusters, theme));
        } else if (tag.kind == TagKind::entrance || tag.kind == TagKind::exit) {
            looks.transitions.push_back(use_of(tag, clusters, theme));
        }
        for (std::size_t at = clusters.begin; at < clusters.end; ++at)
            apply(tag, index, transition, looks.clusters[at]);
    }
    return looks;
}

}  // namespace katari
