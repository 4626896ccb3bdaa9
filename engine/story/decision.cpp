#include "story/decision.hpp"

#include "base/require.hpp"

namespace katari {

Decision passive_decision(const StoryState& state) {
    KATARI_REQUIRE(state.moment != Moment::end);
    switch (state.moment) {
        case Moment::choice: return decision::TimeOut{};
        case Moment::question: return decision::Answer{};
        case Moment::line:
        case Moment::interlude:
        case Moment::end: break;
    }
    return decision::Proceed{};
}

Decision numbered_decision(const StoryState& state, std::size_t number) {
    if (number == 0 || number > state.options.size()) return passive_decision(state);
    return decision::Pick{number - 1};
}

}  // namespace katari
