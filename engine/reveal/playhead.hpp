#pragma once

#include <span>

#include "reveal/timeline.hpp"

namespace katari {

/// Where a reveal stands at one instant. With a line and a seed, it decides a frame completely.
struct RevealTime {
    Seconds clock{};   ///< The time since the line began. Looping effects run on it.
    Index<Stop> stop;  ///< The stop being approached, or waited at.
    /// For each stop, how far the clock is ahead of the timeline in the stretch before it. Waiting at a stop adds to
    /// the lag of what follows, and completing a stretch early takes from it.
    std::span<const Seconds> lags;
    Seconds leaving = -never;         ///< The time since the page began its exit. Nothing new appears after that.
    const EffectUse* exit = nullptr;  ///< If given, every cluster leaves by this in place of its own exit.

    /// The time on the timeline, for what comes before the stop `which`.
    Seconds cursor(Index<Stop> which) const { return which < lags.size() ? clock - lags[which] : clock; }

    /// Where the reveal stands at `clock` if nobody has to press anything: each stop is passed at once.
    static RevealTime unattended(const Timeline& timeline, Seconds clock);
};

/// The one cursor that playing, completing and skipping all move. Each signal is given out once at most,
/// and only sounds are ever dropped.
class Playhead {
public:
    /// `timeline` must outlive it.
    Playhead(const Timeline& timeline, Seconds now);

    /// Adds to `due` the signals that `now` has reached.
    void play(Seconds now, std::vector<Signal>& due);
    /// Goes at once to the coming stop. The signals passed over are added to `due`, except for sounds.
    void complete(Seconds now, std::vector<Signal>& due);
    /// Goes on from a stop that has been reached, and is not the last.
    void pass_stop(Seconds now);

    const Stop& stop() const { return timeline_->stops[stop_]; }
    /// When the coming stop is, or was, reached.
    Seconds arrival() const { return arrival_; }
    Seconds next_signal_time() const;
    RevealTime at(Seconds now) const { return {now - began_, stop_, lags_}; }

private:
    bool has_signal() const;

    const Timeline* timeline_;
    Seconds began_;
    Seconds arrival_;
    Index<Stop> stop_;
    std::size_t next_signal_ = 0;
    std::vector<Seconds> lags_;
};

}  // namespace katari
