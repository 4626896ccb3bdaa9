#include "routes/confirmer.hpp"

#include <algorithm>
#include <deque>

namespace katari {
namespace {

/// Further seeds are tried until this many moments have been played, for one route and for all of them.
constexpr std::size_t moments_for_a_fault = 1'000'000;
constexpr std::size_t moments_for_all_retries = 5'000'000;
/// Play goes on this far past the goal, since a loop that shows nothing is an error that only the director raises.
constexpr std::size_t moments_after_the_goal = 2000;

/// Plays a route's decisions. They are looked up by place, since chance may add or skip a choice on the way.
class RoutePlayer {
public:
    explicit RoutePlayer(const std::vector<RouteDecision>& route) : left_(route.size()) {
        for (const RouteDecision& decision : route)
            by_place_[{decision.place.scene, decision.place.step}].push_back(&decision);
    }

    /// Moves on from the moment that `state` rests on, and adds what it did to `replay`. False if play cannot go on.
    bool decide(const Story& story, const StoryState& state, Director& director, Replay& replay) {
        const bool at_line = state.moment == Moment::line;
        if (at_line && state.options.empty()) {
            director.apply(decision::Proceed{});
            return true;
        }
        if (state.moment == Moment::end || left_ == 0) return false;
        // A line's interruptions are the choice in the step after it.
        const RouteDecision* decision = take({state.place.scene, at_line ? state.place.step.next() : state.place.step});
        if (state.moment == Moment::question) {
            replay.answers.push_back(decision != nullptr ? decision->answer : "");
            return director.apply(decision::Answer{replay.answers.back()});
        }

        // A replay counts options from 1. One past the last hears a line out, and 0 lets time run out.
        const bool takes_no_option = decision != nullptr && !decision->option;
        if (takes_no_option && at_line) {
            replay.route.push_back(state.options.size() + 1);
        } else if (takes_no_option && choice_on_offer(story, state)->timeout != never) {
            replay.route.push_back(0);
        } else {
            replay.route.push_back(position_on_offer(state, decision) + 1);
        }
        director.apply(numbered_decision(state, replay.route.back()));
        return true;
    }

private:
    /// Where the decision's option is among those on offer. If it is not there, the last one stands in for it.
    static std::size_t position_on_offer(const StoryState& state, const RouteDecision* decision) {
        const auto wanted = std::ranges::find_if(state.options, [&](const OfferedOption& option) {
            return decision != nullptr && option.index == decision->option;
        });
        return std::min<std::size_t>(wanted - state.options.begin(), state.options.size() - 1);
    }

    const RouteDecision* take(Place place) {
        std::deque<const RouteDecision*>& waiting = by_place_[{place.scene, place.step}];
        if (waiting.empty()) return nullptr;
        const RouteDecision* first = waiting.front();
        waiting.pop_front();
        --left_;
        return first;
    }

    std::map<std::pair<std::size_t, std::size_t>, std::deque<const RouteDecision*>> by_place_;
    std::size_t left_;
};

}  // namespace

std::optional<Confirmation> Confirmer::confirm(const std::vector<RouteDecision>& route, const Translation& language,
                                               const Goal& goal) {
    const std::size_t give_up_at = std::min(moments_ + moments_for_a_fault, moments_for_all_retries);
    for (std::uint64_t seed = 0; seed == 0 || (has_chance_ && moments_ < give_up_at); ++seed) {
        if (auto confirmation = play(route, language, goal, seed)) return confirmation;
    }
    return std::nullopt;
}

std::optional<Confirmation> Confirmer::play(const std::vector<RouteDecision>& route, const Translation& language,
                                            const Goal& goal, std::uint64_t seed) {
    Confirmation confirmation{{.seed = seed}};
    RoutePlayer player(route);
    moments_ += route.size();
    StoryState state(language);
    std::optional<Director> director(std::in_place, story_, state);
    try {
        director->begin(story_.start, fresh_memory(story_.scope, seed));
        // Between two decisions, play usually passes each line once at most.
        const std::size_t enough = (route.size() + 2) * story_.landmark_count + 20 * moments_after_the_goal;
        for (std::size_t left = std::min(enough, moments_for_all_retries); left > 0; --left) {
            ++moments_;
            if (!confirmation.met_goal && goal(state, director->happenings())) {
                confirmation.met_goal = true;
                left = std::min(left, moments_after_the_goal + route.size());
            }
            director.emplace(story_, state);  // A new one, so that it lists only the next move's happenings.
            if (!player.decide(story_, state, *director, confirmation.replay)) break;
        }
    } catch (const StoryError& error) {
        confirmation.error = error.diagnostic;
        confirmation.met_goal = confirmation.met_goal || goal(state, director->happenings());
        return confirmation;
    }
    return confirmation.met_goal ? std::optional(std::move(confirmation)) : std::nullopt;
}

}  // namespace katari
