#include "support/monkey.hpp"

#include "support/sitting.hpp"
#include "support/testing.hpp"

namespace katari {
namespace {

/// With the player's hands off, nothing races on; and pressing on gets somewhere.
void expect_not_stuck(Sitting& sitting, Monkey& monkey) {
    for (const Input& input : monkey.let_go()) sitting.send(input);
    Game& game = sitting.game;
    for (int presses = 0; presses < 6 && game.menu() != nullptr && sitting.screen() != "title"; ++presses)
        sitting.tap("Escape");
    if (sitting.screen() == "title") game.start_new();
    ASSERT_EQ(sitting.screen(), "");
    ASSERT_NE(game.stage()->playthrough().mode(), Mode::fast_forward);
    const Place place = sitting.state().place;
    const auto has_moved = [&] { return game.stage() == nullptr || sitting.state().place != place; };
    for (int presses = 0; presses < 30 && !has_moved(); ++presses) {
        sitting.wait(1);
        if (has_moved()) break;
        game.resume_with([](Stage& stage, Seconds now) {
            stage.playthrough().state().moment == Moment::choice && !stage.view().is_hidden()
                ? stage.pick(0, now)
                : stage.press(Action::advance, now);
        });
        sitting.send(WindowInput::exposed);
    }
    ASSERT_TRUE(has_moved()) << "on line " << game.story().at(place).position.line << " of "
                             << game.story().scenes[place.scene].file;
}

TEST(Monkey, ACompositionThatIsAbandonedDoesNotBlockTheAnswer) {
    const Folder data;
    Sitting sitting(load_clean(story_with("- ask: name\n- Hello, {name}.")), data.path());
    sitting.send(TextInput{"xiao", true});
    sitting.tap("Escape", 2);
    sitting.wait(1);
    sitting.tap("Return");
    EXPECT_EQ(sitting.line(), "Hello, Rin.");
}

TEST(Monkey, PlaysTheDemoWithNoDisplay) {
    const std::size_t steps = number_from_environment("KATARI_MONKEY_STEPS", 2000);
    Monkey monkey(number_from_environment("KATARI_MONKEY_SEED", 1));
    const Folder data;
    Sitting sitting(load_story(source_path("content/demo")), data.path(), {"text_speed=1"}, std::nullopt);
    sitting.window = {480, 270};
    std::vector<double> heap;
    std::set<std::string> lines;
    for (std::size_t step = 1; step <= steps; ++step) {
        sitting.now += monkey.next_pause();
        sitting.window = monkey.next_size().value_or(sitting.window);
        monkey.meddle(sitting.game);
        sitting.send(monkey.next_input(sitting.window));
        for (std::string& line : sitting.take(&event::Line::text)) lines.insert(line.substr(0, 12));
        sitting.events.clear();
        if (step % 500 != 0) continue;
        ASSERT_NO_FATAL_FAILURE(expect_not_stuck(sitting, monkey)) << "at step " << step;
        if (step % (steps / 4) != 0) continue;
        sitting.window = {480, 270};
        heap.push_back(heap_at_rest(sitting.game, [&] { sitting.wait(0.1); }));
    }
    fmt::print("{} different lines; MiB at each quarter: {:.1f}\n", lines.size(), fmt::join(heap, " "));
    EXPECT_GT(lines.size(), 10);
    EXPECT_LT(heap.at(3), heap.at(0) + 8);
}

}  // namespace

}  // namespace katari
