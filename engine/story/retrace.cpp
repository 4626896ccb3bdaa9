#include "story/retrace.hpp"

#include <algorithm>
#include <functional>

#include "story/director.hpp"

namespace katari {
namespace {

using Move = std::function<void(Director&)>;

class Retracer {
public:
    explicit Retracer(const Story& story) : story_(story) {}

    /// Of the `moves` that lead from `from` to where `goal` is, takes the one that comes out most like it.
    StoryState reach(const StoryState& goal, const StoryState& from, const std::vector<Move>& moves) {
        std::optional<StoryState> best;
        for (const Move& move : moves) {
            auto state = follow(from, move, goal);
            if (state && (!best || likeness(*state, goal) > likeness(*best, goal))) best = std::move(state);
        }
        if (!best) return goal;
        // Added lines must not change what chance gave, and lasting variables have been counted once already.
        best->seed = goal.seed;
        best->memory.random = goal.memory.random;
        std::copy(goal.memory.variables.begin() + static_cast<std::ptrdiff_t>(story_.first_lasting),
                  goal.memory.variables.end(),
                  best->memory.variables.begin() + static_cast<std::ptrdiff_t>(story_.first_lasting));
        return std::move(*best);
    }

    std::vector<Move> moves_from(const StoryState& state, const StoryState& next) const {
        std::vector<Move> moves;
        for (std::size_t nth = 0; nth < state.options.size(); ++nth)
            moves.emplace_back([nth](Director& director) { director.choose(nth); });
        if (state.moment == Moment::line) moves.emplace_back(&Director::proceed);
        if (state.moment == Moment::choice && choice_on_offer(story_, state)->timeout != never)
            moves.emplace_back(&Director::time_out);
        if (const auto* ask = std::get_if<step::Ask>(&story_.at(state.place).action)) {
            moves.emplace_back([answer = to_string(next.memory.variables[ask->variable])](Director& director) {
                director.answer(answer);
            });
        }
        return moves;
    }

private:
    std::optional<StoryState> follow(StoryState state, const Move& move, const StoryState& goal) {
        try {
            Director director(story_, state);
            // Lines that are new, or that a jump passed over, are in no history.
            for (move(director); state.place != goal.place || state.calls != goal.calls; director.proceed()) {
                if (state.moment != Moment::line || lines_left_ == 0) return std::nullopt;
                --lines_left_;
            }
            return state.moment == goal.moment ? std::optional(std::move(state)) : std::nullopt;
        } catch (const StoryError&) {
            return std::nullopt;
        }
    }

    static std::size_t likeness(const StoryState& a, const StoryState& b) {
        std::size_t same = (a.spent_options == b.spent_options) + (a.memory.picked == b.memory.picked) +
                           (a.memory.visits == b.memory.visits) + (a.scenery == b.scenery);
        for (std::size_t i = 0; i < a.memory.variables.size(); ++i)
            same += a.memory.variables[i] == b.memory.variables[i] ? 1 : 0;
        return same;
    }

    const Story& story_;
    std::size_t lines_left_ = 200'000;
};

}  // namespace

History retrace(const Story& story, const History& history, Index<Scene> origin, Memory memory) {
    Retracer retracer(story);
    History retraced;
    memory.random = history[0].seed;
    const Move begin = [&](Director& director) { director.begin(origin, memory); };
    retraced.record(retracer.reach(history[0], history[0], {begin}));
    for (std::size_t next = 1; next <= history.present(); ++next) {
        retraced.record(
            retracer.reach(history[next], retraced.now(), retracer.moves_from(retraced.now(), history[next])));
    }
    return retraced;
}

}  // namespace katari
