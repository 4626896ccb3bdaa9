#include "text/clusters.hpp"

#include "base/unicode.hpp"

namespace katari {
namespace {

constexpr float icon_ems = 1.15F;
constexpr float tab_ems = 1;

/// Hands out a shaped word's glyphs in reading order, though right-to-left ones are stored as they are drawn.
class GlyphQueue {
public:
    GlyphQueue(std::span<const ShapedGlyph> glyphs, ByteRange piece, bool reversed)
        : left_(glyphs), piece_(piece), reversed_(reversed) {}

    /// The first byte, at or after `byte`, at which a glyph starts.
    ByteIndex edge_from(ByteIndex byte) const {
        const std::size_t count = count_before(byte);
        return count < left_.size() ? start_of(count) : piece_.end;
    }

    std::span<const ShapedGlyph> take_before(ByteIndex byte) {
        const std::size_t count = count_before(byte);
        const auto taken = reversed_ ? left_.last(count) : left_.first(count);
        left_ = reversed_ ? left_.first(left_.size() - count) : left_.subspan(count);
        return taken;
    }

private:
    ByteIndex start_of(std::size_t nth) const {
        return ByteIndex(piece_.begin + left_[reversed_ ? left_.size() - 1 - nth : nth].byte);
    }

    std::size_t count_before(ByteIndex byte) const {
        std::size_t count = 0;
        while (count < left_.size() && start_of(count) < byte) ++count;
        return count;
    }

    std::span<const ShapedGlyph> left_;
    ByteRange piece_;
    bool reversed_;
};

/// Reads graphemes from the front of `layout.clusters` and writes clusters back over them.
class ClusterBuilder {
public:
    ClusterBuilder(std::string_view text, const TextBox& box, Shaper& shaper, TextLayout& layout)
        : text_(text), box_(box), shaper_(shaper), clusters_(layout.clusters), glyphs_(layout.glyphs) {}

    void add(const Run& run) {
        while (read_ < run.clusters.end) {
            if (run.direction == Run::Direction::none) {
                add_without_glyphs();
            } else {
                add_piece(run, end_of_word(run));
            }
        }
    }

    void finish() { clusters_.resize(written_); }

private:
    /// Words are shaped one at a time, each with the space after it, so that the shaper can remember them.
    std::size_t end_of_word(const Run& run) const {
        std::size_t end = read_ + 1;
        while (end < run.clusters.end && !clusters_[end - 1].space) ++end;
        return end;
    }

    Cluster& keep_next() {
        if (written_ != read_) clusters_[written_] = clusters_[read_];
        ++read_;
        ++written_;
        return clusters_[written_ - 1];
    }

    void add_without_glyphs() {
        Cluster& cluster = keep_next();
        const bool icon = slice(text_, cluster.bytes).starts_with(icon_placeholder);
        const float ems_without_icon = cluster.first == '\t' ? tab_ems : 0;
        cluster.width = cluster.size * (icon ? icon_ems : ems_without_icon);
    }

    /// Shapes the graphemes up to `end`, and deals the glyphs out to them.
    void add_piece(const Run& run, std::size_t end) {
        const ByteRange piece{clusters_[read_].bytes.begin, clusters_[end - 1].bytes.end};
        GlyphQueue queue(shaper_.shape(text_, piece, run), piece, run.direction == Run::Direction::leftwards);
        const bool joined = is_joined(run.script);
        while (read_ < end) {
            Cluster& cluster = keep_next();
            // A ligature covers several graphemes, which then make one cluster.
            while (queue.edge_from(cluster.bytes.end) > cluster.bytes.end) {
                cluster.bytes.end = clusters_[read_].bytes.end;
                ++read_;
            }
            place_glyphs(cluster, queue.take_before(cluster.bytes.end), run);
            if (joined) {
                cluster.joins_previous = written_ > 1 && is_letter(cluster.first) && joins_on(clusters_[written_ - 2]);
            } else if (cluster.width > 0 && cluster.first != U'—') {  // Two of these make one rule in Chinese.
                cluster.width += (cluster.wide && run.script != Script::hangul ? box_.wide_spacing : box_.spacing) *
                                 run.size / box_.size;
            }
        }
    }

    static bool joins_on(const Cluster& cluster) { return is_joined(cluster.script) && is_letter(cluster.first); }

    void place_glyphs(Cluster& cluster, std::span<const ShapedGlyph> shaped, const Run& run) {
        const float scale = run.size * run.font->ems_per_unit();
        const bool sideways = box_.vertical && run.direction != Run::Direction::downwards;
        cluster.glyphs.begin = end_index(glyphs_);
        float pen = 0;
        for (const ShapedGlyph& glyph : shaped) {
            const Vec2 offset = glyph.offset * scale;
            Vec2 place{pen + offset.x, offset.y};
            if (sideways) {
                place = {-offset.y - run.size * middle_above_baseline, pen + offset.x};
            } else if (box_.vertical) {
                place = {offset.x, pen + offset.y};
            }
            glyphs_.push_back({run.font, glyph.id, run.size, place, sideways});
            pen += glyph.advance * scale;
        }
        cluster.glyphs.end = end_index(glyphs_);
        cluster.width =
            std::max(0.F, pen > 0 && run.font->is_faked_bold() ? pen + run.size * Font::faked_bold_ems : pen);
    }

    std::string_view text_;
    const TextBox& box_;
    Shaper& shaper_;
    std::vector<Cluster>& clusters_;
    std::vector<Glyph>& glyphs_;
    std::size_t read_ = 0;
    std::size_t written_ = 0;
};

}  // namespace

void shape_clusters(std::string_view text, std::span<const Run> runs, const TextBox& box, Shaper& shaper,
                    TextLayout& layout) {
    layout.glyphs.reserve(layout.clusters.size());
    ClusterBuilder builder(text, box, shaper, layout);
    for (const Run& run : runs) builder.add(run);
    builder.finish();
}

}  // namespace katari
