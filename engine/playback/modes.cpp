#include "playback/modes.hpp"

namespace katari {

void Modes::toggle_auto(Seconds now) {
    auto_since_ = auto_since_ ? std::nullopt : std::optional(now);
    settle(StopReason::none);
}

void Modes::stop_hurrying(StopReason reason) {
    skipping_ = jumping_ = false;
    fast_forward_ &= reason == StopReason::new_line;
    settle(reason);
}

void Modes::stop_all() {
    auto_since_.reset();
    stop_hurrying(StopReason::none);
}

void Modes::set(bool& flag, bool value) {
    flag = value;
    settle(StopReason::none);
}

void Modes::settle(StopReason reason) {
    const Mode mode = jumping_        ? Mode::jump
                      : fast_forward_ ? Mode::fast_forward
                      : skipping_     ? Mode::skip
                      : auto_since_   ? Mode::automatic
                                      : Mode::normal;
    if (mode == current_) return;
    current_ = mode;
    events_.emplace_back(event::ModeChanged{mode, reason});
}

}  // namespace katari
