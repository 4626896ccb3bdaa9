// Which values a player keeps through a patch, and that each assignment takes effect once.
#include "reader.hpp"
#include "support/rehearsal.hpp"

namespace katari {
namespace {

/// A story with places for an assignment on both sides of the line "Saved". `slot` counts them from 0.
std::string with_payment(std::string_view declarations, std::size_t slot, int amount) {
    Strings slots(6);
    slots.at(slot) = fmt::format("set: gold -= {}, ", amount);
    return fmt::format(
        "{}\nscenes: {{a: [set: gold += 1, Start, {}Quay, {}Saved, {}Fork, choice: [{{text: North, then: [{}Snow], "
        "goto: "
        "b}}, {{text: South, goto: b}}]], b: [{}Town, call: c, Done], c: [Inn, {}Bed]}}",
        declarations, slots[0], slots[1], slots[2], slots[3], slots[4], slots[5]);
}

TEST(MovedSet, TakesEffectOnceFromAnyPlaceToAnyOther) {
    for (const char* declared : {"variables: {gold: 100}", "lasting: {gold: 100}"}) {
        for (std::size_t move = 0; move < 36; ++move) {
            const std::size_t from = move / 6;
            const std::size_t to = move % 6;
            for (const int amount : {30, 25}) {
                Reader reader(with_payment(declared, from, 30));
                reader.read_to("Saved").patch(with_payment(declared, to, amount));
                EXPECT_EQ(reader.nearness, Nearness::same_place);
                // What was paid stays paid if the step is still behind the player, or the variable is `lasting`.
                const bool stays_paid = from < 2 && (to < 2 || reader.story.first_lasting == 0);
                EXPECT_EQ(reader.read_to("Done").value("gold"), std::to_string(101 - (stays_paid ? 30 : amount)))
                    << declared << " from " << from << " to " << to << " as " << amount;
            }
        }
    }
}

TEST(MovedSet, TakesEffectOnceEachTurnOfALoop) {
    const auto story = [](bool is_at_dawn) {
        const char* const step = "set: rent += 1, ";
        return fmt::format(
            "variables: {{rent: 10}}\nscenes: {{day: [Dawn, {}Noon, goto: night], night: [Dusk, {}Dark, choice: "
            "[{{text: "
            "Sleep, goto: day}}, Leave], Done]}}",
            is_at_dawn ? step : "", is_at_dawn ? "" : step);
    };
    for (const bool was_at_dawn : {false, true}) {
        for (const std::size_t nights : {0, 2}) {
            Reader reader(story(was_at_dawn));
            reader.read_to("Noon", std::vector<std::size_t>(nights, 1)).patch(story(!was_at_dawn));
            EXPECT_EQ(reader.read_to("Done", {2}).value("rent"), std::to_string(11 + nights)) << was_at_dawn;
        }
    }
}

TEST(MovedSet, TakesEffectOnceForAPlayerWhoIsSetBackAndThenGoesOn) {
    Reader reader("variables: {gold: 100}\nscenes: {a: [One, set: gold -= 30, Two, Three, Four, Saved, Five, Done]}");
    reader.read_to("Saved").patch(
        "variables: {gold: 100}\nscenes: {a: [One, Two, Three, choice: [Nod], Four, Saved, Five, set: gold -= 30, "
        "Done]}");
    ASSERT_EQ(reader.nearness, Nearness::set_back);
    EXPECT_EQ(Reader(reader).read_to("Done").value("gold"), "70");

    reader.read_to("Four");
    const Route joined =
        join_routes(reader.story, reader.history, reader.unfinished->route, reader.unfinished->first_unused);
    reader.history = replay_save(reader.story, joined, {fresh_memory(reader.story.scope, 0)}).history;
    EXPECT_EQ(reader.showing(), "Saved");
    EXPECT_EQ(reader.read_to("Done").value("gold"), "70");
}

TEST(EarnedValue, OutlivesAnAssignmentThatIsAddedRemovedOrNoLongerReached) {
    const auto story = [](const char* steps) {
        return fmt::format(
            "variables: {{gold: 0, day: 0}}\nscenes: {{a: [Dawn, set: day += 1, {}Noon, set: gold += 1, Dusk, choice: "
            "[{{text: Sleep, goto: a}}, Leave]]}}",
            steps);
    };
    for (const char* steps : {"", "{set: gold += 5, if: day > 2}, ", "set: gold += 5, set: gold += 5, "}) {
        Reader reader(story("{set: gold += 5, if: day > 1}, "));
        EXPECT_EQ(reader.read_to("Dusk", {1, 1}).patch(story(steps)).value("gold"), "13") << steps;
    }
}

std::string romance(int gain, int needed, std::string_view opening = "Meet") {
    return fmt::format(
        "variables: {{love: 0}}\nscenes: {{a: [{}, choice: [{{text: Be kind, then: [set: love += {}]}}, Be rude], "
        "Spring, "
        "{{goto: b, if: love >= {}}}, Alone], b: [Hands, Walk, Wed]}}",
        opening, gain, needed);
}

TEST(EarnedValue, IsCountedAgainOnlyIfThatGetsNearer) {
    Reader after(romance(1, 1));
    after.read_to("Walk").patch(romance(10, 10));
    EXPECT_EQ(after.showing(), "Walk");
    EXPECT_EQ(after.nearness, Nearness::same_place);
    EXPECT_EQ(after.value("love"), "10");

    EXPECT_EQ(Reader(romance(1, 1)).read_to("Spring").patch(romance(10, 10)).value("love"), "1");

    Reader neither(romance(1, 1));
    neither.read_to("Walk").patch(romance(10, 20));
    EXPECT_EQ(neither.nearness, Nearness::set_back);
    EXPECT_EQ(neither.value("love"), "1");
}

TEST(EarnedValue, IsCountedAgainThoughAnEarlierPatchKeptIt) {
    Reader reader(romance(1, 1, "Meet, set: love += 2, Talk"));
    EXPECT_EQ(reader.read_to("Walk").patch(romance(1, 1, "Meet, Talk")).value("love"), "3");
    EXPECT_EQ(reader.patch(romance(10, 10, "Meet, set: love += 5, Talk")).showing(), "Walk");
    EXPECT_EQ(reader.value("love"), "15");
}

TEST(EarnedValue, IsCountedAgainToAffordAnOptionThatWasPicked) {
    const auto story = [](int pay) {
        return fmt::format(
            "variables: {{gold: 0}}\nscenes: {{a: [set: gold += {0}, Shop, choice: [{{text: Buy, if: gold >= {0}}}, "
            "Leave], Saved]}}",
            pay);
    };
    EXPECT_EQ(Reader(story(10)).read_to("Saved").patch(story(20)).showing(), "Saved");
}

std::string cell(const char* first, const char* added) {
    return fmt::format(
        "variables: {{key: false}}\nscenes: {{a: [Guard, {}Cell, {}Night, Gate, {{end: Free, if: key}}, Locked, "
        "Saved]}}",
        first, added);
}

TEST(FirstValue, HasEarnedNothingWhetherOrNotItWasAssigned) {
    for (const char* first : {"", "set: key = false, ", "set: key = true, Search, set: key = false, "}) {
        Reader reader(cell(first, ""));
        EXPECT_EQ(reader.read_to("Night").patch(cell(first, "set: key = true, ")).value("key"), "true") << first;

        Reader later(cell(first, ""));
        later.read_to("Saved").patch(cell(first, "set: key = true, "));
        EXPECT_EQ(later.showing(), "Saved") << first;
        EXPECT_EQ(later.value("key"), "false") << first;
    }
}

TEST(FirstValue, IsTheOneDeclaredWhenTheSaveWasMade) {
    const auto story = [](int first) {
        return fmt::format("variables: {{gold: {}}}\nscenes: {{a: [One, set: gold += 5, Two]}}", first);
    };
    EXPECT_EQ(Reader(story(0)).patch(story(5)).value("gold"), "5");
    EXPECT_EQ(Reader(story(0)).read_to("Two").patch(story(5)).value("gold"), "5");
}

TEST(FirstValue, StaysIfALastingVariableGaveIt) {
    const std::string story =
        "variables: {bonus: 0}\nlasting: {clears: 0}\nscenes: {a: [set: bonus = clears, set: clears += 1, Saved";
    EXPECT_EQ(Reader(story + "]}").patch(story + ", More]}").value("bonus"), "0");
}

TEST(LastingChange, ThatWasRolledBackAppliesOnceWhateverIsRenamedOrMoved) {
    const std::string first = "lasting: {clears: 0}\nscenes: {a: [One, Two, set: clears += 1, Three, Done]}";
    for (const char* patched : {
             "lasting: {clears: 0}\nscenes: {b: [One, Two, set: clears += 1, Three, Done]}",
             "lasting: {clears: 0}\nscenes: {a: [One, Two, call: b, Three, Done], b: [set: clears += 1]}",
             "lasting: {clears: 0}\nscenes: {a: [One, Two, set: clears += 2, Three, Done]}",
             "lasting: {wins: 0}\nrenamed: {clears: wins}\nscenes: {a: [One, Two, set: wins += 1, Three, Done]}",
         }) {
        Rehearsal play(load_clean("id: g\n" + first), instant_text);
        for (const char* key : {"Return", "Return", "PageUp"}) {
            play.wait(0.4, 5);
            play.tap(key);
        }
        Reader reader(first);
        reader.history = play.stage.history();
        ASSERT_EQ(reader.showing(), "Two");
        ASSERT_EQ(reader.value("clears"), "1");
        reader.patch(patched).read_to("Done");
        EXPECT_EQ(reader.value(reader.story.scope.variables[0]), "1") << patched;
    }
}

}  // namespace
}  // namespace katari
