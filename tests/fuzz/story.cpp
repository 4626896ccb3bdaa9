// A story that loads must also play.
#include "fuzz.hpp"
#include "story/director.hpp"
#include "story/passages.hpp"
#include "vfs/memory_files.hpp"

namespace katari {

void fuzz(std::string_view input) {
    static TreeCache trees;
    const auto files = std::make_shared<MemoryFiles>(MemoryFiles::Texts{{"story.yaml", std::string(input)}},
                                                     fuzzed_story().story.files);
    const LoadedStory loaded = load_story(StorySource{files, "story.yaml"}, {.cache = &trees, .outline = true});
    format_for_terminal(loaded.diagnostics);
    if (has_errors(loaded.diagnostics)) return;
    passages_of(loaded.story);
    StoryState state;
    Director director(loaded.story, state, Pace::measured);
    director.begin(loaded.story.start, fresh_memory(loaded.story.scope, 0));
    for (std::size_t moments = 0; moments < 40 && state.moment != Moment::end; ++moments) {
        if (state.moment == Moment::question) {
            director.apply(decision::Answer{"1"});
        } else {
            director.apply(numbered_decision(state, state.options.empty() ? 0 : 1 + moments % state.options.size()));
        }
    }
}

}  // namespace katari
