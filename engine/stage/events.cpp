#include "stage/events.hpp"

namespace katari {

Event describe_moment(const Story& story, const StoryState& state) {
    if (state.moment == Moment::line && state.line) {
        const SpokenLine& line = *state.line;
        return event::Line{story.scope.scenes[line.place.scene],
                           line.speaker ? std::optional(line.name.plain()) : std::nullopt, line.plain()};
    }
    if (state.moment == Moment::choice) {
        event::Choice choice;
        for (const OfferedOption& option : state.options) choice.options.push_back(option.text.plain());
        return choice;
    }
    event::End end{state.ending};
    for (std::size_t i = 0; i < state.memory.variables.size(); ++i) {
        end.variables.emplace_back(story.scope.variables[i], state.memory.variables[i]);
    }
    return end;
}

void add_signals(const SpokenLine& line, std::vector<Event>& events) {
    for (const Command& command : line.text.commands) {
        if (command.tag.kind == TagKind::event) events.emplace_back(event::Signal{command.tag.text()});
    }
}

}  // namespace katari
