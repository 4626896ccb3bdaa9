#include "reveal/timeline.hpp"

#include <algorithm>

#include "base/require.hpp"
#include "base/unicode.hpp"

namespace katari {
namespace {

bool is_one_of(char32_t character, std::u32string_view set) {
    return set.find(character) != std::u32string_view::npos;
}

/// Goes through the clusters in reading order, moving a clock on by each one's beat, by pauses, and by the rests that
/// follow punctuation.
class TimelineBuilder {
public:
    TimelineBuilder(const RichText& text, const TextLayout& layout, const LineStyles& styles, const Theme& theme,
                    double speed)
        : text_(text), layout_(layout), styles_(styles), theme_(theme), slowness_(speed > 0 ? 1 / speed : 0) {}

    Timeline build() {
        for (Index<Cluster> index = skip_joined_text(); index < layout_.clusters.size(); ++index) {
            const Cluster& cluster = layout_.clusters[index];
            run_commands(cluster.bytes.begin, index);
            if (const std::uint32_t page = layout_.rows[cluster.row].page; page != page_) {
                add_stop(Stop::Kind::page, index);
                page_ = page;
            }
            if (waiting_) add_stop(Stop::Kind::wait, index);
            add_arrival(index);
        }
        run_commands(end_index(text_.text), end_index(layout_.clusters));
        add_stop(Stop::Kind::end, end_index(layout_.clusters));
        return std::move(timeline_);
    }

private:
    Index<Stop> coming_stop() const { return end_index(timeline_.stops); }
    static Seconds beat(const Beats& beats, const Cluster& cluster) { return cluster.wide ? beats.wide : beats.narrow; }

    /// Marks the text before the last `[join]` as having arrived long ago, and gives the first cluster after it.
    Index<Cluster> skip_joined_text() {
        constexpr Seconds long_ago{-1000};
        ByteIndex joined;
        for (Index<Command> index; index < text_.commands.size(); ++index) {
            if (text_.commands[index].tag.kind != TagKind::join) continue;
            joined = text_.commands[index].at;
            next_command_ = index;
        }
        const Index<Cluster> first_new = layout_.clusters_in({{}, joined}).end;
        timeline_.arrivals.assign(first_new, {long_ago, long_ago});
        if (first_new > 0) {
            page_ =
                layout_.rows[layout_.clusters[std::min<std::size_t>(first_new, layout_.clusters.size() - 1)].row].page;
        }
        return first_new;
    }

    /// Schedules the commands up to the byte `up_to`, all of which come before the cluster `before`.
    void run_commands(ByteIndex up_to, Index<Cluster> before) {
        for (; next_command_ < text_.commands.size() && text_.commands[next_command_].at <= up_to; ++next_command_) {
            const Tag& tag = text_.commands[next_command_].tag;
            if (tag.kind == TagKind::next || tag.kind == TagKind::join) continue;
            if (waiting_) add_stop(Stop::Kind::wait, before);
            follows_a_break_ = true;
            if (tag.kind == TagKind::wait) {
                // The stop is made by whatever comes next, so a wait at the end of a page asks for one press, not two.
                waiting_ = true;
            } else if (tag.kind == TagKind::pause) {
                now_ += Seconds(tag.number()) * slowness_;
                rest_ = {};
            } else {
                timeline_.signals.push_back({now_, coming_stop(), next_command_, tag.kind == TagKind::sound});
            }
        }
    }

    void add_stop(Stop::Kind kind, Index<Cluster> end) {
        now_ = std::max(now_, all_landed_);
        timeline_.stops.push_back({.kind = kind,
                                   .time = now_,
                                   .page = page_,
                                   .end = end,
                                   .exit = kind == Stop::Kind::wait ? Seconds{} : longest_exit(),
                                   .reading = theme_.reading.pause + reading_});
        reading_ = {};
        rest_ = {};
        waiting_ = false;
        follows_a_break_ = true;
        last_blip_ = -never;
        last_emphasis_ = -never;
    }

    Seconds longest_exit() const {
        Seconds longest{};
        const Range<Cluster> page = layout_.pages[page_].clusters;
        for (std::size_t index = page.begin; index < page.end && slowness_ > 0; ++index) {
            if (const auto exit = styles_.clusters[index].exit) {
                longest = std::max(longest, styles_.transitions[*exit].duration());
            }
        }
        return longest;
    }

    void add_arrival(Index<Cluster> index) {
        const Cluster& cluster = layout_.clusters[index];
        const ClusterStyle& style = styles_.clusters[index];
        const Beats& beats = style.emphasis && !cluster.space ? theme_.emphasis.beats : theme_.text.beats;
        now_ += (beat(beats, cluster) + take_rest(cluster)) * slowness_ / style.speed;
        reading_ += beat(theme_.reading.beats, cluster);

        const bool with_previous = !follows_a_break_ && continues_unit(index);
        follows_a_break_ = false;
        const Seconds start = with_previous ? timeline_.arrivals.back().start : now_;
        const bool flies = style.entrance && !cluster.space;
        const Seconds flight =
            flies ? styles_.transitions[*style.entrance].duration() * std::min(slowness_, 1.0) : Seconds{};
        timeline_.arrivals.push_back({start, start + flight, coming_stop()});
        all_landed_ = std::max(all_landed_, start + flight);
        if (!cluster.space) add_cue(cluster, style, start);
        note_rest(cluster);
    }

    /// Whether `[reveal word]` or `[reveal line]` has this cluster appear together with the one before.
    bool continues_unit(Index<Cluster> index) const {
        const Cluster& cluster = layout_.clusters[index];
        const RevealUnit unit = styles_.clusters[index].unit;
        if (unit == RevealUnit::character || styles_.clusters[index.previous()].unit != unit) return false;
        const Cluster& previous = layout_.clusters[index.previous()];
        if (unit == RevealUnit::line) return previous.row == cluster.row;
        // Punctuation comes with the word that it touches.
        const bool opens_word = is_punctuation(previous.first) && !cluster.may_start_row;
        const bool ends_word = is_punctuation(cluster.first) && !cluster.may_start_row;
        return cluster.space || !cluster.starts_word || opens_word || ends_word;
    }

    /// Clusters that appear together share one sound. Ordinary ones also keep `blip_gap` apart.
    void add_cue(const Cluster& cluster, const ClusterStyle& style, Seconds time) {
        if (style.emphasis) {
            if (time <= last_emphasis_) return;
            last_emphasis_ = time;
            timeline_.signals.push_back({time, coming_stop(), Cue::emphasis});
            return;
        }
        const bool is_due = slowness_ > 0 && time > last_blip_ && time >= last_blip_ + theme_.text.blip_gap;
        if (!is_due || is_punctuation(cluster.first)) return;
        last_blip_ = time;
        timeline_.signals.push_back({time, coming_stop(), Cue::blip});
    }

    /// After punctuation, notes the rest that is owed before the next word.
    void note_rest(const Cluster& cluster) {
        if (is_one_of(cluster.first, U".!?…。！？؟।")) rest_ = theme_.text.stop_rest;
        if (is_one_of(cluster.first, U",;:—，、；：،؛")) rest_ = std::max(rest_, theme_.text.comma_rest);
        // In "3.14" and "a.m" the mark ends nothing.
        rest_needs_space_ = cluster.first < 0x80 && !cluster.space && !is_one_of(cluster.first, U"!?");
    }

    /// The rest to take before `cluster`. It is put off past spaces, closing quotes and further punctuation.
    Seconds take_rest(const Cluster& cluster) {
        if (cluster.space || (is_punctuation(cluster.first) && !cluster.may_start_row)) return {};
        const Seconds rest = rest_;
        rest_ = {};
        return rest_needs_space_ && !cluster.wide ? Seconds{} : rest;
    }

    const RichText& text_;
    const TextLayout& layout_;
    const LineStyles& styles_;
    const Theme& theme_;
    double slowness_;  ///< Multiplies every wait. It is 0 when everything shows at once.

    Timeline timeline_;
    Index<Command> next_command_;
    std::uint32_t page_ = 0;
    Seconds now_{};
    Seconds all_landed_{};  ///< When the last entrance so far ends.
    Seconds reading_{};     ///< The reading time since the last stop.
    Seconds rest_{};        ///< The rest that punctuation has left owing.
    Seconds last_blip_ = -never;
    Seconds last_emphasis_ = -never;
    bool rest_needs_space_ = false;
    bool waiting_ = false;         ///< A `[wait]` has yet to be given its stop.
    bool follows_a_break_ = true;  ///< A command or a stop has come since the last cluster.
};

}  // namespace

Timeline build_timeline(const RichText& text, const TextLayout& layout, const LineStyles& styles, const Theme& theme,
                        double speed) {
    KATARI_REQUIRE(styles.clusters.size() == layout.clusters.size());
    return TimelineBuilder(text, layout, styles, theme, speed).build();
}

}  // namespace katari
