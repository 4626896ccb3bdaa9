// The body of a save, past its checksum. One that loads must also play on, and save again.
#include "save/save.hpp"

#include "fuzz.hpp"
#include "story/director.hpp"

namespace katari {

void fuzz(std::string_view input) {
    const Story& story = fuzzed_story().story;
    const int format = input.find("\"digest\"") == std::string_view::npos ? 1 : save_kind.format;
    const History history = read_save(story, {format, input}, {fresh_memory(story.scope, 0)}).history;
    SaveWriter(story).write(history, 0);
    StoryState state = history.now();
    for (int moments = 0; moments < 10 && (state.moment == Moment::line || state.moment == Moment::choice); ++moments) {
        Director(story, state).apply(state.options.empty() ? Decision(decision::Proceed{}) : decision::Pick{0});
    }
}

}  // namespace katari
