#include "story/director.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/hash.hpp"
#include "base/limits.hpp"
#include "base/unicode.hpp"
#include "story/joining.hpp"
#include "story/stagecraft.hpp"

namespace katari {
namespace {

template <class Step>
Seconds length_of(const Step& step) {
    if constexpr (requires { step.change; }) {
        return step.change.length;
    } else if constexpr (requires { step.length; }) {
        return step.length;
    } else {
        return {};
    }
}

}  // namespace

void Director::begin(Index<Scene> scene, Memory memory, const StoryState* earlier) {
    state_ = {.memory = std::move(memory), .translation = state_.translation};
    state_.seed = state_.memory.random;
    if (earlier != nullptr) {
        state_.seed = earlier->seed;
        state_.spent_options = earlier->spent_options;
        state_.times_shown = earlier->times_shown;
    }
    state_.scenery.faces.resize(story_.speakers.size());
    enter(scene);
    run();
}

void Director::proceed() {
    const auto* say = std::get_if<step::Say>(&story_.at(state_.place).action);
    leave_moment();
    go_on();
    // Interruptions belong to their line, so they are passed even if none was on offer.
    if (say != nullptr && say->interruptible) go_to(std::get<step::Choose>(story_.at(state_.place).action).after);
    run();
}

void Director::choose(std::size_t nth) {
    const step::Option& option = choice_on_offer(story_, state_)->options[state_.options.at(nth).index];
    leave_moment();
    if (option.named) state_.memory.picked[*option.named] = true;
    if (option.once) {
        state_.spent_options.insert(std::ranges::lower_bound(state_.spent_options, option.identity), option.identity);
    }
    go_to(option.target);
    run();
}

void Director::time_out() {
    if (const auto nth = option_on_timeout(story_, state_)) return choose(*nth);
    leave_moment();
    go_to(choice_on_offer(story_, state_)->after);
    run();
}

bool Director::answer(std::string_view text) {
    auto value = read_answer(story_, state_, text);
    if (!value) return false;
    state_.memory.variables[std::get<step::Ask>(story_.at(state_.place).action).variable] = std::move(*value);
    proceed();
    return true;
}

/// What a moment changes takes hold as it is left: its chance is used up, its variations move on, and
/// its `[face]` tags count however much of it was heard.
void Director::leave_moment() {
    if (state_.moment == Moment::interlude) return;
    draw_random(state_.memory);
    if (const step::Choose* choice = choice_on_offer(story_, state_)) {
        for (const OfferedOption& offered : state_.options) {
            const step::Option& option = choice->options[offered.index];
            if (varies(option.text)) ++state_.times_shown[option.identity];
        }
    }
    const auto* say = std::get_if<step::Say>(&story_.at(state_.place).action);
    if (say != nullptr) state_.page_is_open = true;
    if (say != nullptr && varies(say->text)) ++state_.times_shown[identity_of(*say)];
    if (say == nullptr || !state_.line || !state_.line->speaker) return;
    const SpokenLine& line = *state_.line;
    std::uint32_t& face = state_.scenery.faces[*line.speaker];
    face = face_after(story_.speakers[*line.speaker], face, line.text, line.text.commands.size());
}

void Director::run() {
    state_.options.clear();
    state_.stop = state_.commands_given = 0;
    state_.caption = {};
    state_.interlude = {};
    for (std::size_t steps = 0; steps < limits::silent_steps; ++steps) {
        draws_ = 0;
        try {
            const auto perform_action = [this](const auto& action) { return perform(action); };
            if (std::visit(perform_action, story_.at(state_.place).action) == Flow::rests) return;
        } catch (const EvaluationError& error) {
            fail(error.code, error.what(), "Guard this step with an `if`, or mend the values that reach it.");
        }
    }
    fail("limit", fmt::format("the story ran the limit of {} steps without showing anything", limits::silent_steps),
         "This step is in a loop with no line or choice in it, and no way out.");
}

void Director::fail(std::string_view code, std::string message, std::string hint) const {
    throw StoryError({.code = code,
                      .file = story_.scenes[state_.place.scene].file,
                      .position = story_.at(state_.place).position,
                      .message = std::move(message),
                      .hint = std::move(hint)});
}

void Director::enter(Index<Scene> scene) {
    state_.place = {scene, {}};
    ++state_.memory.visits[scene];
}

Director::Flow Director::rest(Moment moment) {
    state_.moment = moment;
    return Flow::rests;
}

Director::Flow Director::go_to(Index<Step> target) {
    state_.place.step = target;
    return Flow::goes_on;
}

std::uint64_t Director::identity_of(const step::Say& say) const {
    return story_.scenes[state_.place.scene].landmarks[say.landmark].id;
}

/// Runs `action` with random numbers that branch off the story's own, and leave those as they were.
template <class Action>
auto Director::without_trace(Action action) {
    const std::uint64_t random = state_.memory.random;
    state_.memory.random = combine(random, ++draws_);
    auto result = action();
    state_.memory.random = random;
    return result;
}

bool Director::varies(const Markup& markup) const {
    return markup.varies() || state_.translation.text(markup).varies();
}

RichText Director::resolve_text(const Markup& markup, std::uint64_t identity) {
    const auto shown = state_.times_shown.find(identity);
    const Occasion occasion{state_.translation.language_of(markup, story_),
                            shown == state_.times_shown.end() ? 0 : shown->second, combine(state_.seed, identity)};
    return without_trace([&] { return resolve(state_.translation.text(markup), state_.memory, occasion); });
}

void Director::offer(const step::Choose& choice) {
    for (std::size_t index = 0; index < choice.options.size(); ++index) {
        const step::Option& option = choice.options[index];
        if (option.once && std::ranges::binary_search(state_.spent_options, option.identity)) continue;
        if (option.condition &&
            !std::get<bool>(without_trace([&] { return evaluate(*option.condition, state_.memory); })))
            continue;
        state_.options.push_back({index, resolve_text(option.text, option.identity)});
    }
}

Director::Flow Director::perform(const step::Say& say) {
    SpokenLine line{.place = state_.place,
                    .speaker = say.speaker,
                    .text = resolve_text(say.text, identity_of(say)),
                    .layout = state_.scenery.layout};
    if (say.speaker) {
        const Speaker& speaker = story_.speakers[*say.speaker];
        line.name = resolve_text(speaker.name, 0);
        line.text = styled(std::move(line.text), speaker.style);
    }
    // A bubble needs someone to point at.
    if (line.layout == Layout::bubble && !(say.speaker && state_.scenery.figure_of(*say.speaker) != nullptr))
        line.layout = Layout::box;
    join_to_screen(story_, state_, line);
    state_.line = std::move(line);
    if (say.interruptible)
        offer(std::get<step::Choose>(story_.at({state_.place.scene, state_.place.step.next()}).action));
    return rest(Moment::line);
}

Director::Flow Director::perform(const step::Choose& choice) {
    offer(choice);
    if (!state_.options.empty()) return rest(Moment::choice);
    happenings_.emplace_back(PassedChoice{state_.place});
    draw_random(state_.memory);  // Or a loop that waits for chance to offer something would never end.
    return go_to(choice.after);
}

Director::Flow Director::perform(const step::Jump& jump) {
    return go_to(jump.target);
}

Director::Flow Director::perform(const step::JumpUnless& jump) {
    return std::get<bool>(evaluate(jump.condition, state_.memory)) ? go_on() : go_to(jump.target);
}

Director::Flow Director::perform(const step::Goto& jump) {
    enter(jump.scene);
    return Flow::goes_on;
}

Director::Flow Director::perform(const step::Call& call) {
    if (state_.calls.size() == limits::call_depth) {
        fail("limit", fmt::format("calls nest deeper here than the limit of {}", limits::call_depth),
             "A scene that never comes back should be reached with `goto`, not `call`.");
    }
    state_.calls.push_back(state_.place);
    enter(call.scene);
    return Flow::goes_on;
}

Director::Flow Director::perform(const step::Return& /*step*/) {
    if (state_.calls.empty()) return rest(Moment::end);
    state_.place = state_.calls.back();
    state_.calls.pop_back();
    return go_on();
}

Director::Flow Director::perform(const step::End& end) {
    state_.ending = end.name;
    return rest(Moment::end);
}

Director::Flow Director::perform(const step::Set& set) {
    state_.memory.variables[set.assignment.variable] = evaluate(set.assignment.value, state_.memory);
    return go_on();
}

Director::Flow Director::perform(const step::Ask& ask) {
    state_.caption = resolve_text(ask.prompt, 0);
    return rest(Moment::question);
}

Director::Flow Director::perform(const step::Card& card) {
    RichText text = resolve_text(card.text, 0);
    if (pace_ == Pace::hurried) {
        happenings_.emplace_back(PassedCard{text.plain()});
        return go_on();
    }
    state_.caption = std::move(text);
    state_.interlude = {card.length, state_.scenery};
    return rest(Moment::interlude);
}

Director::Flow Director::perform(const step::PlaySound& sound) {
    happenings_.emplace_back(&sound);
    return go_on();
}

Director::Flow Director::perform(const step::Signal& signal) {
    happenings_.emplace_back(&signal);
    return go_on();
}

Director::Flow Director::perform(const step::StopRollback& /*step*/) {
    ++state_.rollback_stops;
    return go_on();
}

template <class Direction>
Director::Flow Director::perform(const Direction& direction) {
    const bool takes_time = pace_ == Pace::measured && length_of(direction) > Seconds{};
    if (takes_time) state_.interlude = {length_of(direction), state_.scenery};
    if constexpr (requires { direct(direction, state_.scenery); }) direct(direction, state_.scenery);
    if constexpr (std::is_same_v<Direction, step::SetBackdrop> || std::is_same_v<Direction, step::SetLayout>) {
        state_.page_is_open = false;
    }
    return takes_time ? rest(Moment::interlude) : go_on();
}

std::optional<Value> read_answer(const Story& story, const StoryState& state, std::string_view text) {
    const Value& standing = state.memory.variables[std::get<step::Ask>(story.at(state.place).action).variable];
    return trim(text).empty() ? standing : read_typed_value(text, type_of(standing));
}

std::optional<Value> read_typed_value(std::string_view text, Type type) {
    text = trim(text);
    if (text.empty() || count_characters(text) > limits::answer_characters || printable(text) != text ||
        text.find('\n') != text.npos)
        return std::nullopt;
    if (type == Type::text) return std::string(text);
    const auto number = parse_number(narrowed(text));
    return number && std::abs(*number) <= limits::number ? std::optional<Value>(*number) : std::nullopt;
}

const step::Choose* choice_on_offer(const Story& story, const StoryState& state) {
    if (state.options.empty()) return nullptr;
    const Index<Step> step = state.moment == Moment::line ? state.place.step.next() : state.place.step;
    return &std::get<step::Choose>(story.at({state.place.scene, step}).action);
}

std::optional<std::size_t> option_on_timeout(const Story& story, const StoryState& state) {
    const step::Choose* choice = choice_on_offer(story, state);
    if (choice == nullptr || !choice->on_timeout) return std::nullopt;
    const auto offered = std::ranges::find(state.options, *choice->on_timeout, &OfferedOption::index);
    return offered == state.options.end() ? std::nullopt : std::optional<std::size_t>(offered - state.options.begin());
}

}  // namespace katari
