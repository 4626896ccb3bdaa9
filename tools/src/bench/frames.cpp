// What each frame costs the main thread in a real window at 60 Hz, with its input, its layout and its first-seen
// glyphs.
#include <thread>

#include <fmt/format.h>

#include "base/files.hpp"
#include "corpus.hpp"
#include "support/own_window.hpp"
#include "timing.hpp"

namespace katari {
namespace {

constexpr Seconds frame_time{1.0 / 60};

/// `before` is given the number of each frame.
void time_frames(benchmark::State& state, OwnWindow& window, const std::function<void(int)>& before) {
    int frame = 0;
    time_each(state, [&] {
        const Seconds taken = time_of([&] {
            before(frame++);
            window.step();
        });
        state.counters["late"] += taken > frame_time ? 1 : 0;
        std::this_thread::sleep_for(frame_time - taken);
        return taken;
    });
}

void settle(OwnWindow& window, PixelSize size) {
    window.resize(size);
    for (int frame = 0; frame < 30; ++frame) {
        window.step();
        std::this_thread::sleep_for(frame_time);
    }
}

/// A kind of scene whose frames are timed.
struct Act {
    const char* name;
    Tongue tongue;
    const char* steps;  ///< Each `{}` is a line.
};

/// The player moves on twice a second, and each line is new.
void time_act(benchmark::State& state, const Act& act, PixelSize size) {
    const Folder story;
    for (const char* name : {"office.svg", "roof.svg"})
        story.write(name, read_file(source_path("content/demo/images") / name));
    Corpus corpus;
    std::string steps = "- {background: office.svg, with: cut}\n- Ready.\n";
    for (int round = 0; round < 20; ++round)
        steps += fmt::format(fmt::runtime(act.steps), corpus.line(act.tongue), corpus.line(act.tongue));
    story.write("story.yaml", story_with(steps));
    OwnWindow window(story.path(), {{.scene = "start"}, {"text_speed=4"}});
    settle(window, size);
    time_frames(state, window, [&](int frame) {
        if (frame % 30 == 0) window.tap("Return");
    });
}

void time_demo(benchmark::State& state, const char* language) {
    OwnWindow window(source_path("content/demo"), {{.language = language}});
    settle(window, {1280, 720});
    time_frames(state, window, [&](int frame) {
        // The game takes an answer only from a player who has paused.
        const Moment moment =
            window.game().menu() == nullptr ? window.game().stage()->playthrough().state().moment : Moment::line;
        const bool is_asked = moment == Moment::choice || moment == Moment::question;
        if (frame % (is_asked ? 60 : 15) == 0)
            window.tap(moment == Moment::choice ? std::to_string(1 + frame / 60 % 3) : "Return");
        if (Stage* stage = window.game().stage())
            state.counters["moments"] =
                std::max<double>(state.counters["moments"], static_cast<double>(stage->history().size()));
    });
}

void time_menu(benchmark::State& state, ScreenId screen, int slots) {
    OwnWindow window(story_named("10k", {10'000}).path(), {{.scene = "start"}, {"text_speed=0"}});
    Game& game = window.game();
    for (int line = 0; line < 1300; ++line)
        game.resume_with([](Stage& stage, Seconds now) { stage.press(Action::advance, now); });
    settle(window, {1280, 720});
    for (int slot = 1; slot <= slots; ++slot) game.saver().save(std::to_string(slot));
    game.data().slots.value().wait();
    time_frames(state, window, [&](int frame) {
        if (frame == 0) game.open(screen);
        if (frame % 2 == 1) window.tap(slots > 0 ? "Down" : "Up");
    });
}

/// From the request to the frame that answers it.
void time_save_or_load(benchmark::State& state, bool loads, int history) {
    OwnWindow window(story_named("130k", {130'000}).path(), {{.scene = "start"}, {"text_speed=0"}});
    Game& game = window.game();
    for (int line = 1; line < history; ++line)
        game.resume_with([](Stage& stage, Seconds now) { stage.press(Action::advance, now); });
    game.saver().save(quick_slot);
    time_each(state, [&] {
        game.data().slots.value().wait();
        if (loads) game.open(ScreenId::load);
        window.step();
        std::this_thread::sleep_for(Seconds(0.1));
        return time_of([&] {
            if (loads) {
                game.load(quick_slot);
            } else {
                game.saver().save(quick_slot);
            }
            window.step();
        });
    });
}

bool add_frames() {
    static constexpr std::array acts{
        Act{"english", Tongue::english, "- mara: {}\n"},
        Act{"chinese", Tongue::chinese, "- mara: {}\n"},
        Act{"arabic", Tongue::arabic, "- mara: {}\n"},
        Act{"emoji", Tongue::emoji, "- mara: {}\n"},
        Act{"neon", Tongue::chinese, "- mara: '[neon]{}[/neon]'\n"},
        Act{"stacked", Tongue::english, "- mara: '[neon][wave][spin][rainbow]%{}%[/rainbow][/spin][/wave][/neon]'\n"},
        Act{"rain", Tongue::english, "- weather: rain\n- mara: {}\n"},
        Act{"transitions", Tongue::english,
            "- {{background: roof.svg, with: dissolve, time: 0.4}}\n- mara: {}\n- {{background: office.svg, with: "
            "wipe, time: 0.4}}\n- mara: {}\n"},
        Act{"camera", Tongue::english,
            "- {{camera: zoom, to: 1.5, time: 0.4}}\n- mara: {}\n- {{camera: reset, time: 0.4}}\n- mara: {}\n"}};
    for (const PixelSize size : {PixelSize{1280, 720}, {1920, 1080}, {3840, 2160}}) {
        for (const Act& act : acts)
            add_timed(fmt::format("frame/{}p/{}", size.height, act.name), 180,
                      [&act, size](benchmark::State& state) { time_act(state, act, size); });
    }
    for (const char* language : {"en", "zh"})
        add_timed(fmt::format("frame/demo/{}", language), 4500,
                  [language](benchmark::State& state) { time_demo(state, language); });
    add_timed("frame/full_backlog", 240, [](benchmark::State& state) { time_menu(state, ScreenId::backlog, 0); });
    add_timed("frame/500_slots", 240, [](benchmark::State& state) { time_menu(state, ScreenId::load, 500); });
    for (const int history : {128, 1200}) {
        for (const bool loads : {false, true})
            add_timed(fmt::format("frame/{}/history_{}", loads ? "load" : "save", history), 20,
                      [=](benchmark::State& state) { time_save_or_load(state, loads, history); });
    }
    return true;
}

[[maybe_unused]] const bool frames_added = add_frames();

}  // namespace
}  // namespace katari
