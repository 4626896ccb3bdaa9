#include "story/state.hpp"

namespace katari {

SavedState blank_state(const Story& story) {
    SavedState state{.place = {story.start, {}}, .memory = fresh_memory(story.scope, 0)};
    state.seed = state.memory.random;
    state.scenery.faces = SharedArray<std::uint32_t>(story.speakers.size());
    return state;
}

std::size_t events_given(const StoryState& state) {
    return state.line ? state.line->text.events_among(state.commands_given) : 0;
}

void copy_lasting(const Story& story, const Memory& from, Memory& memory) {
    for (std::size_t variable = story.first_lasting; variable < from.variables.size(); ++variable)
        memory.variables.set(variable, from.variables[variable]);
}

}  // namespace katari
