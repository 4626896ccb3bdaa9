#include "author/plan_player.hpp"

#include <algorithm>
#include <functional>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/limits.hpp"
#include "base/require.hpp"
#include "base/unicode.hpp"
#include "story/director.hpp"

namespace katari {
namespace {

/// Thrown when the story does not do what a step of the plan expects.
struct PlanFailure {
    std::string message;
    std::string hint;
};

class PlanPlayer {
public:
    PlanPlayer(const Story& story, const Translation& translation, Coverage& coverage)
        : story_(story), coverage_(coverage), state_(translation) {}

    void begin(const Plan& plan) {
        Memory memory = fresh_memory(story_.scope, plan.seed);
        for (const auto& [variable, value] : plan.first_values) memory.variables.set(variable, evaluate(value, memory));
        Director(story_, state_).begin(plan.scene, std::move(memory));
        arrive();
    }

    void perform(const PlanStep& step) {
        passed_ = {};
        switch (step.kind) {
            case PlanStep::Kind::line: expect_line(step); break;
            case PlanStep::Kind::pick: pick(step); break;
            case PlanStep::Kind::answer: answer(step.text.value_or("")); break;
            case PlanStep::Kind::choice: expect_options(step.options); break;
            case PlanStep::Kind::expect: expect(step); break;
            case PlanStep::Kind::end: expect_end(step.text); break;
        }
    }

private:
    void cover(Index<Landmark> landmark) {
        coverage_.landmarks[story_.scenes[state_.place.scene].landmarks_before + landmark] = true;
    }

    /// Called at each new moment, to record what it covers.
    void arrive() {
        is_fresh_ = true;
        if (state_.moment == Moment::line) cover(std::get<step::Say>(story_.at(state_.place).action).landmark);
        if (state_.ending) coverage_.endings.insert(*state_.ending);
    }

    std::string line() const { return state_.line ? std::string(trim(state_.line->plain())) : ""; }

    std::vector<std::string> options() const {
        std::vector<std::string> texts;
        for (const OfferedOption& option : state_.options) texts.emplace_back(trim(option.text.plain()));
        return texts;
    }

    /// Advances through lines, interrupting none, until `is_there`. Gives false if the story first stops for a pick or
    /// an answer, or ends.
    bool read_until(const std::function<bool()>& is_there) {
        for (std::size_t lines = 0; !is_there(); ++lines) {
            if (state_.moment != Moment::line || lines == limits::silent_steps) return false;
            if (passed_.size() < 1000) passed_.add(line());
            Director(story_, state_).apply(decision::Proceed{});
            arrive();
        }
        return true;
    }

    /// What play has stopped at, for a message.
    std::string describe_moment() const {
        if (state_.moment == Moment::end) return "the end" + (state_.ending ? ' ' + code_span(*state_.ending) : "");
        if (state_.moment == Moment::question) return "a question";
        if (state_.options.empty()) return "lines with no end";
        return fmt::format("a choice of `{}`", fmt::join(options(), "`, `"));
    }

    [[noreturn]] void fail(std::string_view wanted, std::string hint = {}) const {
        throw PlanFailure{fmt::format("expected {}, but came to {} at {}:{}", wanted, describe_moment(),
                                      story_.scenes[state_.place.scene].file, story_.at(state_.place).position.line),
                          std::move(hint)};
    }

    void expect_line(const PlanStep& step) {
        const std::string wanted = step.text.value_or("");
        if (read_until([&] {
                return is_fresh_ && state_.moment == Moment::line && state_.line && line() == wanted &&
                       (!step.speaker || step.speaker == state_.line->speaker);
            })) {
            is_fresh_ = false;
            return;
        }
        const auto near = passed_.nearest(wanted);
        std::string hint = "Write a line as the player sees it, with no markup.";
        if (near) hint = *near == wanted ? "Someone else says it." : "The nearest on the way was: " + *near;
        fail("the line " + code_span(wanted), std::move(hint));
    }

    /// Positions count from 1. Position 0 lets time run out, and one past the last option hears a line out.
    void pick(const PlanStep& step) {
        const auto position = [&] {
            const std::vector<std::string> texts = options();
            return step.number.value_or(std::ranges::find(texts, step.text) - texts.begin() + 1);
        };
        const bool is_there = read_until([&] {
            if (state_.options.empty()) return false;
            const bool may_hear_out = step.number && state_.moment == Moment::line;
            return position() == 0 ? choice_on_offer(story_, state_)->timeout != never
                                   : position() <= state_.options.size() + (may_hear_out ? 1 : 0);
        });
        if (!is_there) fail("the option " + code_span(step.text.value_or("")));
        const std::size_t picked = position();
        std::optional<std::size_t> nth;
        if (picked == 0) {
            nth = option_on_timeout(story_, state_);
        } else if (picked <= state_.options.size()) {
            nth = picked - 1;
        }
        if (nth) cover(choice_on_offer(story_, state_)->options[state_.options[*nth].index].landmark);
        Director(story_, state_).apply(numbered_decision(state_, picked));
        arrive();
    }

    void answer(const std::string& text) {
        if (!read_until([this] { return state_.moment == Moment::question; })) fail("a question");
        if (!Director(story_, state_).apply(decision::Answer{text}))
            throw PlanFailure{"the question does not take this answer"};
        arrive();
    }

    void expect_options(const std::vector<std::string>& wanted) {
        if (!read_until([&] { return !state_.options.empty() && options() == wanted; }))
            fail(fmt::format("a choice of `{}`", fmt::join(wanted, "`, `")));
    }

    void expect(const PlanStep& step) const {
        Memory memory = state_.memory;
        if (std::get<bool>(evaluate(step.condition, memory))) return;
        std::vector<std::string> values;
        for (std::size_t variable = 0; variable < memory.variables.size(); ++variable) {
            if (step.condition.reads(variable))
                values.push_back(fmt::format("`{}` is {}.", story_.scope.variables[variable],
                                             code_span(to_string(memory.variables[variable]))));
        }
        throw PlanFailure{fmt::format("{} does not hold at {}:{}", code_span(step.text.value_or("")),
                                      story_.scenes[state_.place.scene].file, story_.at(state_.place).position.line),
                          fmt::format("{}", fmt::join(values, " "))};
    }

    void expect_end(const std::optional<std::string>& name) {
        if (!read_until([&] { return state_.moment == Moment::end && (!name || state_.ending == name); }))
            fail(name ? "the end " + code_span(*name) : "the end");
    }

    const Story& story_;
    Coverage& coverage_;
    StoryState state_;
    bool is_fresh_ = true;  ///< No step has matched the line that is up.
    NameTable passed_;      ///< The lines that the present step has read past.
};

}  // namespace

std::optional<Diagnostic> play_plan(const Story& story, const Translation& translation, const Plan& plan,
                                    Coverage& coverage) {
    KATARI_REQUIRE(!plan.steps.empty());
    Diagnostic failure{.code = "plan-failed", .file = plan.file, .position = plan.steps.front().position};
    try {
        PlanPlayer player(story, translation, coverage);
        player.begin(plan);
        for (const PlanStep& step : plan.steps) {
            failure.position = step.position;
            player.perform(step);
        }
        return std::nullopt;
    } catch (const PlanFailure& thrown) {
        failure.message = thrown.message;
        failure.hint = thrown.hint;
    } catch (const Error& error) {
        failure.message = error.what();
    }
    return failure;
}

}  // namespace katari
