#include "routes/routes.hpp"

#include <random>
#include <set>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/files.hpp"
#include "story/director.hpp"
#include "support/folder.hpp"
#include "support/stories.hpp"
#include "support/testing.hpp"

namespace katari {
namespace {

RouteReport routes_of(const Story& story, std::size_t work = usual_route_work) {
    return check_routes(story, std::array{Translation()}, work);
}

Strings route_faults(std::string_view yaml) {
    return places_and_codes(routes_of(load_clean(yaml).story).diagnostics);
}

Diagnostic only_route_fault(std::string_view yaml) {
    const std::vector<Diagnostic> found = routes_of(load_clean(yaml).story).diagnostics;
    if (found.size() != 1) throw Error("not one fault:\n" + format_for_terminal(found));
    return found.front();
}

/// Random stories whose values stay small, so that all their states can be listed one by one.
class RandomTale {
public:
    explicit RandomTale(unsigned seed) : random_(seed) {
        yaml = "variables: {a: 0, b: 1, f: false, g: true, s: x}\nscenes:\n";
        for (scene_ = 0; scene_ < 4; ++scene_) {
            yaml += fmt::format("  s{}:\n", scene_);
            add_steps("    ", 0, 2 + below(4));
        }
        yaml += "  ids:\n    - choice:\n";
        yaml += "        - Last\n";
        for (; options_ < 3; ++options_) yaml += fmt::format("        - {{text: Spare, id: o{}}}\n", options_);
    }

    std::string yaml;

private:
    std::size_t below(std::size_t count) { return random_() % count; }
    std::string one_of(const Strings& all) { return all[below(all.size())]; }

    std::string condition() {
        if (below(4) == 0) return fmt::format("({}) {} ({})", condition(), one_of({"and", "or"}), condition());
        if (below(5) == 0)
            return below(2) == 0 ? fmt::format("visits(\"s{}\") > {}", below(4), below(3))
                                 : fmt::format("picked(\"o{}\")", below(3));
        return one_of({"f", "not f", "g", "not g", "a > 0", "a == 2", "a < b", "b == 0", "a + b > 2", "s == \"y\"",
                       "2 / (a + 1 - b) > 0"});
    }

    void add_choice(const std::string& indent, int depth) {
        yaml += indent + "- choice:\n";
        for (std::size_t left = 1 + below(3); left > 0; --left) {
            yaml += fmt::format("{}    - text: Option{}\n", indent, below(15) == 0 ? " {6 / b}" : "");
            if (below(3) == 0) yaml += indent + "      if: " + condition() + '\n';
            if (below(4) == 0) yaml += indent + "      once: true\n";
            if (options_ < 3 && below(2) == 0) yaml += fmt::format("{}      id: o{}\n", indent, options_++);
            yaml += indent + "      then:\n";
            add_steps(indent + "        ", depth + 1, 1 + below(2));
        }
        if (below(5) == 0) yaml += indent + "  timeout: 1\n";
    }

    void add_steps(const std::string& indent, int depth, std::size_t count) {
        for (; count > 0; --count) {
            const std::size_t roll = below(depth < 2 ? 16 : 11);
            if (roll < 4) {
                yaml += indent + "- set: " +
                        one_of({"a = min(a + 1, 3)", "b = (b + 1) % 3", "a = b", "b = max(b - a, 0)", "f = not f",
                                "g = a > 0", "f = true", "s = \"y\""}) +
                        '\n';
            } else if (roll < 7) {
                yaml += indent + one_of({"- Line.\n", "- Line.\n", "- Line.\n", "- Each [if f]{4 / a}[/if].\n",
                                         "- {say: Hm., interrupt: [{text: Stop, if: g}]}\n"});
            } else if (roll < 9) {
                yaml += fmt::format("{0}- On.\n{0}- goto: s{1}\n", indent, below(4));
            } else if (roll < 11) {
                // A called scene never goes back to an earlier one, so calls stay shallow.
                yaml += indent + (roll == 9 ? "- call: ids\n" : one_of({"- end\n", "- end: Fin\n", "- return\n"}));
            } else if (roll < 14) {
                add_choice(indent, depth);
            } else {
                yaml += fmt::format("{0}- if: {1}\n{0}  then:\n", indent, condition());
                add_steps(indent + "    ", depth + 1, 1 + below(2));
            }
        }
    }

    std::mt19937 random_;
    std::size_t scene_ = 0;
    int options_ = 0;
};

/// Has the director visit every state, with no merging but of visits past what any condition asks.
struct BruteForce {
    explicit BruteForce(const Story& of) : story(of) {
        next_states.emplace_back();
        follow(0, {}, [this](Director& director) { director.begin(story.start, fresh_memory(story.scope, 0)); });
        for (std::size_t from = 1; from <= states.size(); ++from) {
            const StoryState state = states[from - 1];
            if (state.moment == Moment::end) can_finish.insert(from);
            if (state.moment == Moment::line)
                lines.emplace(state.place.scene, state.place.step),
                    follow(from, state, [](Director& director) { director.apply(decision::Proceed{}); });
            if (state.moment == Moment::choice && choice_on_offer(story, state)->timeout != never)
                follow(from, state, [](Director& director) { director.apply(decision::TimeOut{}); });
            for (std::size_t nth = 0; nth < state.options.size(); ++nth)
                follow(from, state, [nth](Director& director) { director.apply(decision::Pick{nth}); });
        }
        for (std::size_t known = 0; std::exchange(known, can_finish.size()) != can_finish.size();) {
            for (std::size_t from = next_states.size(); from-- > 0;) {
                if (std::ranges::any_of(next_states[from], [this](std::size_t to) { return can_finish.contains(to); }))
                    can_finish.insert(from);
            }
        }
    }

    void follow(std::size_t from, StoryState state, const std::function<void(Director&)>& move) {
        Director director(story, state);
        try {
            move(director);
            std::string key =
                fmt::format("{} {} {} {}", std::size_t{state.place.scene}, std::size_t{state.place.step},
                            fmt::join(state.spent_options.keys(), ","), fmt::join(state.memory.picked, ""));
            for (const Value& value : state.memory.variables) key += to_string(value) + ' ';
            for (const std::uint32_t visits : state.memory.visits) key += std::to_string(std::min(visits, 3U));
            for (const auto& [call] : state.calls)
                key += fmt::format(" {}:{}", std::size_t{call.scene}, std::size_t{call.step});
            const auto [entry, is_new] = numbers.try_emplace(key, next_states.size());
            if (is_new) states.push_back(state), next_states.emplace_back();
            next_states[from].push_back(entry->second);
        } catch (const StoryError& error) {
            faults.insert(places_and_codes({error.diagnostic}).front());
            can_finish.insert(from);
        }
        for (const Happening& happening : director.happenings()) {
            if (const auto* passed = std::get_if<PassedChoice>(&happening))
                faults.insert(
                    places_and_codes({{.code = "empty-choice", .position = story.at(passed->place).position}}).front());
        }
    }

    const Story& story;
    std::vector<StoryState> states;
    std::map<std::string, std::size_t> numbers;
    std::vector<std::vector<std::size_t>> next_states;
    std::set<std::size_t> can_finish;
    std::set<std::pair<std::size_t, std::size_t>> lines;
    std::set<std::string> faults;
};

void expect_same_lines(const Story& story, const RouteReport& report, const BruteForce& truth) {
    for (std::size_t scene = 0; scene < story.scenes.size(); ++scene) {
        for (const Landmark& landmark : story.scenes[scene].landmarks) {
            const Position at = story.scenes[scene].steps[landmark.step].position;
            // A line that always fails is reached, and never shown.
            if (landmark.kind != Landmark::Kind::line ||
                truth.faults.contains(fmt::format("{}:{} division-by-zero", at.line, at.column)))
                continue;
            EXPECT_EQ(report.steps[scene][landmark.step].reach,
                      truth.lines.contains({scene, landmark.step}) ? Reach::some_route : Reach::no_route)
                << "line " << at.line;
        }
    }
}

TEST(Routes, WarnOfASceneThatRunsOutOnlyIfThatEndsAStoryWithNamedEndings) {
    const auto codes_for = [](const char* scenes) {
        Strings codes;
        for (const Diagnostic& each : routes_of(load_clean(fmt::format("scenes: {{{}}}", scenes)).story).diagnostics)
            codes.emplace_back(each.code);
        return codes;
    };
    EXPECT_THAT(codes_for("a: [choice: [{text: A, goto: b}, B], end: Home], b: [Hi.]"), ElementsAre("unnamed-end"));
    EXPECT_THAT(codes_for("a: [call: b, end: Home], b: [Hi.]"), IsEmpty());
    EXPECT_THAT(codes_for("a: [choice: [{text: A, goto: b}, B], end: Home], b: [Hi., end]"), IsEmpty());
    EXPECT_THAT(codes_for("a: [goto: b], b: [Hi.]"), IsEmpty());
}

TEST(Routes, AgreeWithBruteForceOnRandomStories) {
    std::map<std::string_view, int> seen;
    for (unsigned seed = 0; seed < 400 && !HasFailure(); ++seed) {
        const RandomTale tale(seed);
        SCOPED_TRACE(seed);
        SCOPED_TRACE(tale.yaml);
        const Story story = load_clean(tale.yaml).story;
        const BruteForce truth(story);
        const RouteReport report = routes_of(story);
        expect_same_lines(story, report, truth);
        std::set<std::string> faults;
        bool has_trap = false;
        for (const Diagnostic& each : report.diagnostics) {
            ++seen[each.code];
            has_trap |= each.code == "endless-loop";
            if (each.code != "endless-loop" && each.code != "unnamed-end" && !each.code.starts_with("unreachable"))
                faults.insert(places_and_codes({each}).front());
        }
        EXPECT_EQ(faults, truth.faults);
        EXPECT_EQ(has_trap, truth.can_finish.size() < truth.next_states.size());
    }
    for (const char* code : {"division-by-zero", "empty-choice", "endless-loop", "unreachable", "unreachable-ending"})
        EXPECT_GT(seen[code], 20) << code;
}

TEST(Routes, FindWhatTheManualsExampleSays) {
    const std::string page = read_file(source_path("docs/route-checker.md"));
    const std::size_t start = page.find("```yaml\n") + 8;
    const std::vector<Diagnostic> found =
        routes_of(load_clean(page.substr(start, page.find("```", start) - start)).story).diagnostics;
    ASSERT_THAT(places_and_codes(found), ElementsAre("12:7 division-by-zero", "10:37 unreachable"));
    EXPECT_THAT(found[0].replay.value().route, ElementsAre(1, 1));
}

TEST(Routes, SixtyFlagsThatAllMatterAtTheEndAreFollowedExactly) {
    std::string variables;
    std::string choices;
    std::string reckoning;
    for (int flag = 0; flag < 60; ++flag) {
        variables += fmt::format(", f{}: false", flag);
        choices += fmt::format("  - choice: [No, {{text: Yes, then: [set: f{} = true, set: yeses += 1]}}]\n", flag);
        reckoning += fmt::format("  - {{if: f{}, set: counted += 1}}\n", flag);
    }
    const Diagnostic fault = only_route_fault(
        fmt::format("variables: {{yeses: 0, counted: 0{}}}\nscenes:\n  a:\n{}{}  - '{{1 / (120 - yeses - counted)}}'\n",
                    variables, choices, reckoning));
    EXPECT_EQ(fault.code, "division-by-zero");
    EXPECT_EQ(fault.replay.value().route, std::vector<std::size_t>(60, 2));
}

TEST(Routes, FindOneValueOfACounterAmong65536) {
    std::string steps;
    for (int bit = 0; bit < 16; ++bit)
        steps += fmt::format("- choice: [No, {{text: Yes, then: [set: trust += {}]}}]\n", 1 << bit);
    const Diagnostic fault = only_route_fault(story_with(steps + "- '{1 / (trust - 43690)}'"));
    EXPECT_THAT(fault.replay.value().route, ElementsAre(1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2, 1, 2));
}

TEST(Routes, GiveTheAnswerAndTheSeedThatAFaultNeeds) {
    const Diagnostic typed =
        only_route_fault(story_with("- ask: name\n- ask: trust\n- {if: name == \"Jo\", say: '{1 / (trust - 7)}'}"));
    EXPECT_THAT(typed.replay.value().answers, ElementsAre("Jo", "7"));

    const std::string dice = story_with("- set: trust = random(0, 99)\n- '{1 / trust}'");
    const Story story = load_clean(dice).story;
    StoryState state;
    EXPECT_THROW(
        Director(story, state).begin({}, fresh_memory(story.scope, only_route_fault(dice).replay.value().seed)),
        StoryError);
}

TEST(Routes, ClaimNothingThatRestsOnWhatIsUnknown) {
    EXPECT_THAT(route_faults(story_with("- ask: trust\n- {if: trust * trust == 1522756, say: Found it.}")),
                ElementsAre("6:43 unproven"));
    EXPECT_THAT(route_faults(story_with("- {if: 'random(1, 1000000) * 7 == 700007', say: Lucky.}")),
                ElementsAre("5:53 unproven"));
    EXPECT_THAT(route_faults("lasting: {runs: 0}\nscenes:\n  a:\n  - {if: runs > 0, say: Again.}\n  - set: runs += 1"),
                ElementsAre("4:25 unproven"));
    EXPECT_THAT(route_faults(story_with("- ask: name\n- {if: name == \"Jo\", say: Jo.}\n- {if: paid, say: Never.}")),
                ElementsAre("7:23 unreachable"));
}

TEST(Routes, FollowCountersRoundALoopWithNoBound) {
    const std::string shop =
        "- choice: [{text: Earn, then: [set: trust += 3], goto: start}, {text: Spend, then: [set: trust -= 2], goto: "
        "start}, Leave]\n";
    EXPECT_THAT(route_faults(story_with(shop + "- {if: trust == 7 and visits(\"start\") > 20, say: Seven.}")),
                IsEmpty());
    EXPECT_THAT(route_faults(story_with("- set: trust += 1\n- Again.\n- {if: trust < 0, end: Out}\n- goto: start")),
                ElementsAre("8:13 endless-loop", "7:28 unreachable-ending"));
}

TEST(Routes, ReportLoopsThatShowNothingAndCallsThatNeverReturn) {
    EXPECT_EQ(
        only_route_fault(story_with("- choice: [Go, {text: Spin, goto: spin}]") + "  spin: [goto: spin]").severity,
        Severity::error);
    EXPECT_EQ(
        only_route_fault(story_with("- choice: [{text: Again, then: [call: start]}, Go]")).replay.value().route.size(),
        1001);
}

TEST(Routes, SayWhenThereAreTooManyStatesAndStillFindWhatTheyCan) {
    std::string steps;
    for (int round = 0; round < 40; ++round)
        steps += fmt::format("- choice: [No, {{text: Yes, then: [set: trust += {}]}}]\n", 1LL << round);
    const std::vector<Diagnostic> found =
        routes_of(load_clean(story_with(steps + "- {if: trust == 123456789, say: Rare.}\n- '{1 / 0}'")).story, 100'000)
            .diagnostics;
    ASSERT_EQ(found.size(), 2) << format_for_terminal(found);
    EXPECT_EQ(found[0].code, "division-by-zero");
    EXPECT_THAT(found[1].message, HasSubstr("too many states"));
}

TEST(Routes, NoteALoopThatOnlyASecondPlayThroughCouldMeet) {
    const Story story =
        load_clean(
            "lasting: {done: false}\nscenes:\n  a: [{goto: b, if: done}, set: done = true]\n  b: [Stuck, goto: b]")
            .story;
    EXPECT_THAT(format_for_terminal(routes_of(story).diagnostics), HasSubstr("this loop might have no way out"));
}

}  // namespace

}  // namespace katari
