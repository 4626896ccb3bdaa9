#include "text/typesetter.hpp"

#include "text/clusters.hpp"
#include "text/direction.hpp"
#include "text/rows.hpp"
#include "text/ruby.hpp"
#include "text/runs.hpp"

namespace katari {

TextLayout Typesetter::lay_out(const RichText& text, const TextBox& box) {
    const std::string language = language_for(text.text, box.language);
    TextLayout layout = shape(text, box, language);
    segmenter_.mark_row_starts(text.text, region_of(language), layout.clusters);
    if (text.has(TagKind::reveal)) segmenter_.mark_word_starts(text.text, layout.clusters);
    annotate(text, box, language, layout);
    break_into_rows(box.width, layout);
    place_clusters(text, box, layout);
    paginate(box, layout);
    return layout;
}

TextLayout Typesetter::shape(const RichText& text, const TextBox& box, std::string_view language) {
    TextLayout layout{.clusters = segmenter_.graphemes(text.text), .vertical = box.vertical};
    resolve_directions(text, box.language, layout.clusters);
    const std::vector<Run> runs = split_into_runs(text, box, language, layout.clusters, fonts_);
    shape_clusters(text.text, runs, box, shaper_, layout);
    return layout;
}

void Typesetter::annotate(const RichText& text, const TextBox& box, std::string_view language, TextLayout& layout) {
    for (const Span& span : text.spans) {
        const Range<Cluster> base = span.tag.kind == TagKind::ruby ? layout.clusters_in(span.bytes) : Range<Cluster>{};
        if (base.empty()) continue;
        const TextBox one_row{.font = box.font,
                              .size = layout.clusters[base.begin].size * ruby_scale,
                              .vertical = box.vertical,
                              .language = std::string(language)};
        attach_ruby(lay_out({span.tag.text()}, one_row), base, box.width, layout);
    }
}

}  // namespace katari
