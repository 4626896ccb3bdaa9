// The calls that a host game makes.
#include <katari/sdl.hpp>
#include <katari/story_player.hpp>
#include <katari/text_player.hpp>

#include "corpus.hpp"
#include "timing.hpp"

namespace katari {
namespace {

void time_saying(benchmark::State& state, Tongue tongue) {
    Corpus corpus;
    TextPlayer text;
    text.say("Open the fonts. 打开字体。", 0);
    time_each(state, [&] {
        const std::string line = corpus.line(tongue);
        return time_of([&] {
            text.say(line, 0);
            text.draw(0, 0, 0);
        });
    });
}

void time_drawing(benchmark::State& state) {
    TextPlayer text({.rows = 5});
    text.say('%' + Corpus().glyphs(200) + '%', 0);
    double now = 60;
    text.draw(now, 0, 0);
    time_each(state,
              [&] { return time_of([&] { benchmark::DoNotOptimize(text.draw(now += 1.0 / 60, 0, 0).quads()); }); });
}

void time_story(benchmark::State& state, const std::string& call) {
    const MadeStory& made = story_named("10k", {10'000});
    StoryPlayer story(made.path());
    double now = 0;
    story.start(now);
    const auto next_line = [&] {
        story.advance(now += 10);
        story.draw(now, 1280, 720);
        story.take_events();
    };
    for (int line = 0; line < 128; ++line) next_line();
    const std::string save = story.save();
    const std::map<std::string, std::function<void()>> calls{
        {"open", [&] { StoryPlayer(made.path()).start(0); }},
        {"advance", next_line},
        {"set_and_get", [&] { story.set("score", std::get<double>(story.get("score")) + 1); }},
        {"save", [&] { story.save(); }},
        {"load", [&] { story.load(save, now); }}};
    time_each(state, [&] { return time_of(calls.at(call)); });
}

bool add_library() {
    add_timed("library/text/say_english", 1000, [](benchmark::State& state) { time_saying(state, Tongue::english); });
    add_timed("library/text/say_chinese", 1000, [](benchmark::State& state) { time_saying(state, Tongue::chinese); });
    add_timed("library/text/draw_200_shaking", 1000, time_drawing);
    for (const std::string call : {"open", "advance", "set_and_get", "save", "load"})
        add_timed("library/story/" + call, 50, [call](benchmark::State& state) { time_story(state, call); });
    return true;
}

[[maybe_unused]] const bool library_added = add_library();

}  // namespace
}  // namespace katari
