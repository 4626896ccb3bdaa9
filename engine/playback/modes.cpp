#include "playback/modes.hpp"

namespace katari {

void Modes::toggle_auto(Seconds now) {
    auto_since_ = auto_since_ ? std::nullopt : std::optional(now);
    update(StopReason::none);
}

void Modes::stop_hurrying(StopReason reason) {
    skipping_ = false;
    jumping_ = false;
    if (reason != StopReason::new_line) fast_forward_ = false;
    update(reason);
}

void Modes::stop_all() {
    auto_since_.reset();
    stop_hurrying(StopReason::none);
}

void Modes::set(bool& flag, bool value) {
    flag = value;
    update(StopReason::none);
}

Mode Modes::fastest() const {
    if (jumping_) return Mode::jump;
    if (fast_forward_) return Mode::fast_forward;
    if (skipping_) return Mode::skip;
    return auto_since_ ? Mode::automatic : Mode::normal;
}

void Modes::update(StopReason reason) {
    const Mode mode = fastest();
    if (mode == current_) return;
    current_ = mode;
    events_.emplace_back(event::ModeChanged{mode, reason});
}

}  // namespace katari
