#include "routes/witness.hpp"

#include <algorithm>
#include <deque>

namespace katari {
namespace {

constexpr std::size_t moments_for_a_fault = 1'000'000;
constexpr std::size_t moments_for_all_retries = 5'000'000;
/// Far enough into a loop to see whether it shows anything.
constexpr std::size_t moments_after_the_goal = 2000;

/// Hands out a way's decisions by place, so that chance may add or drop some on the way.
class Script {
public:
    explicit Script(const std::vector<Decision>& way) : left_(way.size()) {
        for (const Decision& decision : way)
            by_place_[{decision.place.scene, decision.place.step}].push_back(&decision);
    }

    /// Gives false if the way has run out.
    bool decide(const Story& story, const StoryState& state, Director& director, Replay& replay) {
        if (state.moment == Moment::line && state.options.empty()) return director.proceed(), true;
        if (state.moment == Moment::end || left_ == 0) return false;
        const Decision* decision =
            take({state.place.scene, state.moment == Moment::line ? state.place.step.next() : state.place.step});
        if (state.moment == Moment::question)
            return director.answer(replay.answers.emplace_back(decision != nullptr ? decision->answer : ""));

        const bool passes = decision != nullptr && !decision->option &&
                            (state.moment == Moment::line || choice_on_offer(story, state)->timeout != never);
        if (passes) {
            replay.route.push_back(state.moment == Moment::line ? state.options.size() + 1 : 0);
            return (state.moment == Moment::line ? director.proceed() : director.time_out()), true;
        }
        const auto wanted = std::ranges::find_if(state.options, [&](const OfferedOption& option) {
            return decision != nullptr && option.index == decision->option;
        });
        replay.route.push_back(std::min<std::size_t>(wanted - state.options.begin() + 1, state.options.size()));
        return director.choose(replay.route.back() - 1), true;
    }

private:
    const Decision* take(Place place) {
        std::deque<const Decision*>& waiting = by_place_[{place.scene, place.step}];
        if (waiting.empty()) return nullptr;
        const Decision* first = waiting.front();
        waiting.pop_front();
        --left_;
        return first;
    }

    std::map<std::pair<std::size_t, std::size_t>, std::deque<const Decision*>> by_place_;
    std::size_t left_;
};

}  // namespace

std::optional<Witness::Account> Witness::confirm(const std::vector<Decision>& way, const Translation& language,
                                                 const Goal& goal) {
    const std::size_t give_up_at = std::min(moments_ + moments_for_a_fault, moments_for_all_retries);
    for (std::uint64_t seed = 0; seed == 0 || (has_chance_ && moments_ < give_up_at); ++seed) {
        if (auto account = play(way, language, goal, seed)) return account;
    }
    return std::nullopt;
}

std::optional<Witness::Account> Witness::play(const std::vector<Decision>& way, const Translation& language,
                                              const Goal& goal, std::uint64_t seed) {
    Account account{{.seed = seed}};
    Script script(way);
    moments_ += way.size();
    StoryState state(language);
    std::optional<Director> director(std::in_place, story_, state);
    try {
        director->begin(story_.start, fresh_memory(story_.scope, seed));
        for (std::size_t left = std::min((way.size() + 2) * story_.landmark_count() + 20 * moments_after_the_goal,
                                         moments_for_all_retries);
             left > 0; --left) {
            ++moments_;
            if (!account.met && goal(state, director->happenings())) {
                account.met = true;
                left = std::min(left, moments_after_the_goal + way.size());
            }
            if (!script.decide(story_, state, director.emplace(story_, state), account.replay)) break;
        }
    } catch (const StoryError& error) {
        account.error = error.diagnostic;
        account.met = account.met || goal(state, director->happenings());
        return account;
    }
    return account.met ? std::optional(std::move(account)) : std::nullopt;
}

}  // namespace katari
