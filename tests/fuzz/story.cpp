// A story that loads must also play.
#include "fuzz.hpp"
#include "story/director.hpp"
#include "story/passages.hpp"

namespace katari {

void fuzz(std::string_view input) {
    static TreeCache trees;
    const std::filesystem::path file = fuzzed_story().story.folder / "story.yaml";
    const LoadedStory loaded =
        load_story(file, {.unsaved = {{file, std::string(input)}}, .cache = &trees, .outline = true});
    format_for_terminal(loaded.diagnostics);
    if (has_errors(loaded.diagnostics)) return;
    passages_of(loaded.story);
    StoryState state;
    Director director(loaded.story, state, Pace::measured);
    director.begin(loaded.story.start, fresh_memory(loaded.story.scope, 0));
    for (std::size_t moments = 0; moments < 40 && state.moment != Moment::end; ++moments) {
        if (state.moment == Moment::question)
            director.answer("1");
        else if (state.options.empty())
            director.proceed();
        else
            director.choose(moments % state.options.size());
    }
}

}  // namespace katari
