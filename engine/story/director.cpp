#include "story/director.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/limits.hpp"
#include "base/unicode.hpp"

namespace katari {
namespace {

enum class Flow : bool { goes_on, rests };

class Director {
public:
    Director(const Story& story, StoryState& state) : story_(story), state_(state) {}

    void enter(Index<Scene> scene) {
        state_.place = {scene, {}};
        ++state_.memory.visits[scene];
    }

    void run() {
        state_.options.clear();
        for (std::size_t steps = 0; steps < limits::silent_steps; ++steps) {
            try {
                const auto perform = [this](const auto& action) { return this->perform(action); };
                if (std::visit(perform, story_.at(state_.place).action) == Flow::rests) return;
            } catch (const EvaluationError& error) {
                fail(error.code, error.what(), "Guard this step with an `if`, or mend the values that reach it.");
            }
        }
        fail("limit", fmt::format("the story ran the limit of {} steps without showing anything", limits::silent_steps),
             "This step is in a loop with no line or choice in it, and no way out.");
    }

private:
    [[noreturn]] void fail(std::string_view code, std::string message, std::string hint) const {
        throw StoryError({.code = code,
                          .file = story_.scenes[state_.place.scene].file,
                          .position = story_.at(state_.place).position,
                          .message = std::move(message),
                          .hint = std::move(hint)});
    }

    Flow rest(Moment moment) {
        state_.moment = moment;
        return Flow::rests;
    }

    Flow go_to(Index<Step> target) {
        state_.place.step = target;
        return Flow::goes_on;
    }

    Flow go_on() { return go_to(state_.place.step.next()); }
    bool holds(const Expression& condition) { return std::get<bool>(evaluate(condition, state_.memory)); }

    Flow perform(const step::Say& say) {
        SpokenLine line{.place = state_.place, .speaker = say.speaker, .text = resolve(say.text, state_.memory)};
        if (say.speaker) line.name = resolve(story_.speakers[*say.speaker].name, state_.memory);
        if (state_.line && line.text.has(TagKind::join)) join(std::move(state_.line->text), line);
        state_.line = std::move(line);
        state_.stop = 0;
        return rest(Moment::line);
    }

    static void join(RichText earlier, SpokenLine& line) {
        if (count_characters(earlier.text) > limits::line_characters) return;
        earlier.commands.clear();
        line.fresh = end_index(earlier.text);
        earlier.append(line.text);
        line.text = std::move(earlier);
    }

    Flow perform(const step::Choose& choice) {
        for (std::size_t index = 0; index < choice.options.size(); ++index) {
            const step::Option& option = choice.options[index];
            if (option.once && std::ranges::binary_search(state_.spent_options, option.identity)) continue;
            if (option.condition && !holds(*option.condition)) continue;
            state_.options.push_back({index, resolve(option.text, state_.memory)});
        }
        return state_.options.empty() ? go_to(choice.after) : rest(Moment::choice);
    }

    Flow perform(const step::Jump& jump) { return go_to(jump.target); }
    Flow perform(const step::JumpUnless& jump) { return holds(jump.condition) ? go_on() : go_to(jump.target); }

    Flow perform(const step::Goto& jump) {
        enter(jump.scene);
        return Flow::goes_on;
    }

    Flow perform(const step::Call& call) {
        if (state_.calls.size() == limits::call_depth) {
            fail("limit", fmt::format("calls nest deeper here than the limit of {}", limits::call_depth),
                 "A scene that never comes back should be reached with `goto`, not `call`.");
        }
        state_.calls.push_back(state_.place);
        enter(call.scene);
        return Flow::goes_on;
    }

    Flow perform(const step::Return& /*step*/) {
        if (state_.calls.empty()) return rest(Moment::end);
        state_.place = state_.calls.back();
        state_.calls.pop_back();
        return go_on();
    }

    Flow perform(const step::End& end) {
        state_.ending = end.name;
        return rest(Moment::end);
    }

    Flow perform(const step::Set& set) {
        state_.memory.variables[set.assignment.variable] = evaluate(set.assignment.value, state_.memory);
        return go_on();
    }

    Flow perform(const step::SetBackdrop& set) {
        state_.backdrop = set.backdrop;
        return go_on();
    }

    const Story& story_;
    StoryState& state_;
};

}  // namespace

StoryState begin_story(const Story& story, Index<Scene> scene, Memory memory) {
    StoryState state{.memory = std::move(memory)};
    Director director(story, state);
    director.enter(scene);
    director.run();
    return state;
}

void proceed(const Story& story, StoryState& state) {
    ++state.place.step;
    Director(story, state).run();
}

void choose(const Story& story, StoryState& state, std::size_t nth) {
    const step::Option& option =
        std::get<step::Choose>(story.at(state.place).action).options[state.options.at(nth).index];
    if (option.named) state.memory.picked[*option.named] = true;
    if (option.once) {
        state.spent_options.insert(std::ranges::lower_bound(state.spent_options, option.identity), option.identity);
    }
    state.place.step = option.target;
    Director(story, state).run();
}

}  // namespace katari
