#include "story/history.hpp"

namespace katari {

void History::record(StoryState state) {
    if (present_ + 1 < states_.size() && *states_[present_ + 1] == state) {
        ++present_;
        return;
    }
    if (!states_.empty()) states_.resize(present_ + 1);
    if (states_.size() == depth) states_.pop_front();
    states_.push_back(std::make_shared<const StoryState>(std::move(state)));
    present_ = states_.size() - 1;
}

void History::amend(const StoryState& state) {
    if (state != now()) states_[present_] = std::make_shared<const StoryState>(state);
}

bool History::can_go_to(std::size_t index) const {
    return index < states_.size() && states_[index]->rollback_stops >= states_[present_]->rollback_stops;
}

std::optional<std::size_t> History::last_choice(bool counting_the_present) const {
    for (std::size_t index = present_ + (counting_the_present ? 1 : 0); index-- > 0 && can_go_to(index);) {
        if (!states_[index]->options.empty()) return index;
    }
    return std::nullopt;
}

}  // namespace katari
