#include "reveal/playhead.hpp"

#include "base/require.hpp"

namespace katari {

RevealTime RevealTime::unattended(const Timeline& timeline, Seconds clock) {
    Index<Stop> stop;
    while (stop.next() < timeline.stops.size() && timeline.stops[stop].time < clock) ++stop;
    return {clock, stop};
}

Playhead::Playhead(const Timeline& timeline, Seconds now)
    : timeline_(&timeline), began_(now), arrival_(now + timeline.stops.front().time), lags_(timeline.stops.size()) {}

bool Playhead::has_signal() const {
    return next_signal_ < timeline_->signals.size() && timeline_->signals[next_signal_].stop == stop_;
}

Seconds Playhead::next_signal_time() const {
    if (!has_signal()) return never;
    return std::min(arrival_, began_ + lags_[stop_] + timeline_->signals[next_signal_].time);
}

void Playhead::play(Seconds now, std::vector<Signal>& due) {
    for (; has_signal() && next_signal_time() <= now; ++next_signal_) due.push_back(timeline_->signals[next_signal_]);
}

void Playhead::complete(Seconds now, std::vector<Signal>& due) {
    for (; has_signal(); ++next_signal_) {
        const Signal& signal = timeline_->signals[next_signal_];
        if (!signal.audible) due.push_back(signal);
    }
    if (now >= arrival_) return;
    lags_[stop_] -= arrival_ - now;
    arrival_ = now;
}

void Playhead::pass_stop(Seconds now) {
    KATARI_REQUIRE(stop_.next() < timeline_->stops.size());
    const Seconds resumed_from = stop().time;
    ++stop_;
    lags_[stop_] = now - began_ - resumed_from;
    arrival_ = now + (stop().time - resumed_from);
}

}  // namespace katari
