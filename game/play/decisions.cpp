#include "play/decisions.hpp"

#include <fmt/format.h>

#include "settings/settings.hpp"
#include "story/director.hpp"

namespace katari {
namespace {

std::string source_of(const Story& story, Place place) {
    return fmt::format("{}:{}", story.scenes[place.scene].file, story.at(place).position.line);
}

}  // namespace

std::optional<std::size_t> Decisions::take_pick(const Story& story, const StoryState& state) {
    if (picks_left() == 0) return std::nullopt;
    const std::size_t picked = picks[picks_used++];
    const std::size_t count = state.options.size() + (state.moment == Moment::line ? 1 : 0);
    if (picked <= count && (picked > 0 || choice_on_offer(story, state)->timeout != never)) return picked;
    throw UsageError(fmt::format("pick {} of --choose is {}, but the choice at {} offers 1 to {}", picks_used, picked,
                                 source_of(story, state.place), count));
}

std::optional<std::string> Decisions::take_answer(const Story& story, const StoryState& state) {
    if (answers_used == answers.size()) return std::nullopt;
    const std::string& answer = answers[answers_used++];
    if (read_answer(story, state, answer)) return answer;
    throw UsageError(fmt::format("{} will not do for `{}` at {}", code_span(answer),
                                 story.scope.variables[std::get<step::Ask>(story.at(state.place).action).variable],
                                 source_of(story, state.place)));
}

}  // namespace katari
