#include "reveal/apply_theme.hpp"

#include <algorithm>

namespace katari {
namespace {

/// An effect that names no still style is set in italics, unless its colours alone carry it.
std::vector<Tag> still_style(const Effect& effect) {
    if (effect.still) return *effect.still;
    const bool colours = effect.sets(Channel::color) || effect.sets(Channel::glow);
    return colours ? std::vector<Tag>{} : std::vector{Tag{TagKind::italic}};
}

/// Adds a span over `bytes` for each of `tags`, marked as not written in the line.
void imply(std::vector<Span>& spans, const std::vector<Tag>& tags, ByteRange bytes) {
    for (const Tag& tag : tags) spans.push_back({tag, bytes, true});
}

}  // namespace

RichText apply_theme(RichText text, const std::vector<Tag>& base, const Theme& theme, Motion motion) {
    text = styled(std::move(text), base);
    const auto written =
        std::stable_partition(text.spans.begin(), text.spans.end(), [](const Span& span) { return span.implied; });

    // The colour of emphasis goes above the speaker's, and beneath any that the line gives.
    std::vector<Span> spans(text.spans.begin(), written);
    for (const Span& span : text.spans) {
        if (span.tag.kind == TagKind::emphasis) imply(spans, {{TagKind::color, 0, {theme.emphasis.color}}}, span.bytes);
    }
    spans.insert(spans.end(), written, text.spans.end());

    text.spans.clear();
    for (const Span& span : spans) {
        if (span.tag.kind != TagKind::font || !theme.text.font_is_fixed) text.spans.push_back(span);
        if (span.tag.kind == TagKind::emphasis) imply(text.spans, theme.emphasis.style, span.bytes);
        if (span.tag.kind == TagKind::effect && motion == Motion::reduced) {
            imply(text.spans, still_style(theme.effects[span.tag.effect]), span.bytes);
        }
    }
    return text;
}

}  // namespace katari
