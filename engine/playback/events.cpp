#include "playback/events.hpp"

#include "base/match.hpp"

namespace katari {

std::optional<Event> describe_moment(const Story& story, const StoryState& state) {
    if (state.moment == Moment::line && state.line) {
        const SpokenLine& line = *state.line;
        return event::Line{story.scope.scenes[line.place.scene],
                           line.speaker ? std::optional(line.name.plain()) : std::nullopt, line.plain(),
                           line.continues};
    }
    if (state.moment == Moment::choice) return describe_options(story, state);
    const Step::Action& action = story.at(state.place).action;
    if (const auto* ask = std::get_if<step::Ask>(&action))
        return event::Question{story.scope.variables[ask->variable], state.caption.plain()};
    if (std::holds_alternative<step::Card>(action)) return event::Card{state.caption.plain()};
    if (state.moment != Moment::end) return std::nullopt;
    event::End end{state.ending};
    for (std::size_t i = 0; i < state.memory.variables.size(); ++i) {
        end.variables.emplace_back(story.scope.variables[i], state.memory.variables[i]);
    }
    return end;
}

event::Choice describe_options(const Story& story, const StoryState& state) {
    event::Choice choice{.interrupts = state.moment == Moment::line};
    for (const OfferedOption& option : state.options) choice.options.push_back(option.text.plain());
    if (const step::Choose* step = choice_on_offer(story, state); step != nullptr && step->timeout != never)
        choice.timeout = step->timeout;
    return choice;
}

void add_happenings(const Director& director, Pace pace, std::vector<Event>& events) {
    for (const Happening& happening : director.happenings()) {
        match(
            happening, [&](const step::Signal* signal) { events.emplace_back(event::Signal{signal->name}); },
            [&](const PassedCard& card) { events.emplace_back(event::Card{card.text}); }, [](const PassedChoice&) {},
            [&](const step::PlaySound* sound) {
                if (pace == Pace::measured)
                    events.emplace_back(event::SoundPlayed{sound->file, sound->volume, sound->fade});
            });
    }
}

void add_signals(const SpokenLine& line, std::vector<Event>& events, std::size_t commands_given) {
    const std::span commands(line.text.commands);
    for (const Command& command : commands.subspan(std::min(commands_given, commands.size()))) {
        if (command.tag.kind == TagKind::event) events.emplace_back(event::Signal{command.tag.text()});
    }
}

}  // namespace katari
