#pragma once

#include <deque>
#include <memory>

#include "story/state.hpp"

namespace katari {

/// The lines, choices and questions that a play-through has rested on. Rollback, the backlog and
/// saves all read it. Its states never change, so a copy is cheap and may go to another thread.
class History {
public:
    static constexpr std::size_t depth = 1200;

    /// Makes `state` the present. Whatever had been rolled back is kept only if this is its first step again.
    void record(StoryState state);
    /// Replaces the present with `state`, which is the same moment further on.
    void amend(const StoryState& state);

    bool empty() const { return states_.empty(); }
    std::size_t size() const { return states_.size(); }
    std::size_t present() const { return present_; }
    const StoryState& now() const { return *states_[present_]; }
    /// Whether nothing has been rolled back.
    bool is_at_latest() const { return present_ + 1 == states_.size(); }
    const StoryState& operator[](std::size_t index) const { return *states_[index]; }

    /// False for what is not there, or lies behind a `rollback: stop`.
    bool can_go_to(std::size_t index) const;
    void go_to(std::size_t index) { present_ = index; }
    /// The last moment at which there were options.
    std::optional<std::size_t> last_choice(bool counting_the_present) const;

private:
    std::deque<std::shared_ptr<const StoryState>> states_;
    std::size_t present_ = 0;
};

}  // namespace katari
