#include "story/director.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/hash.hpp"
#include "base/limits.hpp"
#include "base/unicode.hpp"
#include "story/directions.hpp"
#include "story/joining.hpp"
#include "story/matching/fingerprint.hpp"
#include "story/step_queries.hpp"

namespace katari {
namespace {

bool changes_face(const Markup& line) {
    return std::ranges::any_of(
        line.marks, [](const Mark& mark) { return mark.tag() != nullptr && mark.tag()->kind == TagKind::face; });
}

}  // namespace

void Director::begin(Index<Scene> scene, Memory memory, const SavedState* earlier) {
    prepare_to_begin(scene, std::move(memory), earlier);
    run();
}

bool Director::apply(const Decision& decision) {
    if (!std::visit([this](const auto& kind) { return decide(kind); }, decision)) return false;
    run();
    return true;
}

bool Director::decide(const decision::Proceed& /*proceed*/) {
    KATARI_REQUIRE(state_.moment == Moment::line || state_.moment == Moment::interlude);
    leave();
    return true;
}

bool Director::decide(const decision::Pick& pick) {
    KATARI_REQUIRE(pick.nth < state_.options.size());
    leave_by(static_cast<std::uint32_t>(state_.options[pick.nth].index));
    return true;
}

bool Director::decide(const decision::TimeOut& /*time_out*/) {
    KATARI_REQUIRE(state_.moment == Moment::choice);
    if (const auto nth = option_on_timeout(story_, state_)) return decide(decision::Pick{*nth});
    leave();
    return true;
}

bool Director::decide(const decision::Answer& answer) {
    KATARI_REQUIRE(state_.moment == Moment::question);
    auto value = read_answer(story_, state_, answer.text);
    if (!value) return false;
    leave_with_answer(std::move(*value));
    return true;
}

void Director::prepare_to_begin(Index<Scene> scene, Memory memory, const SavedState* earlier) {
    SavedState first{.memory = std::move(memory)};
    first.seed = first.memory.random;
    first.scenery.faces = SharedArray<std::uint32_t>(story_.speakers.size());
    if (earlier != nullptr) {
        first.seed = earlier->seed;
        first.spent_options = earlier->spent_options;
        first.times_shown = earlier->times_shown;
    }
    for (std::size_t variable = 0; journal_ != nullptr && variable < story_.first_lasting; ++variable) {
        const Value& usual = earlier != nullptr ? earlier->memory.variables[variable] : story_.scope.initial[variable];
        const Value& given = first.memory.variables[variable];
        if (given != usual) journal_->push_back(value_entry(variable, given));
    }
    state_ = StoryState(state_.translation, std::move(first));
    enter(scene);
    if (JournalEntry* entry = record(EntryKind::start)) entry->flag = scene == story_.start;
}

void Director::leave() {
    const step::Choose* choice = choice_at(story_, state_.place);
    if (state_.moment == Moment::line) record(EntryKind::line);
    if (state_.moment == Moment::choice) record_choice(*choice, std::nullopt);
    leave_moment();
    // Interruptions belong to their line, so they are passed even if none was on offer.
    go_to(choice != nullptr ? choice->after : state_.place.step.next());
}

void Director::leave_by(std::uint32_t option) {
    const step::Choose* choice = choice_at(story_, state_.place);
    KATARI_REQUIRE(choice != nullptr && option < choice->options.size());
    const step::Option& taken = choice->options[option];
    record_choice(*choice, option);
    leave_moment();
    if (taken.named) state_.memory.picked.set(*taken.named, true);
    if (taken.once) state_.spent_options.set(taken.identity, 1);
    go_to(taken.target);
}

void Director::leave_with_answer(Value answer) {
    const std::size_t variable = std::get<step::Ask>(story_.at(state_.place).action).variable;
    record_change(EntryKind::question, {static_cast<std::uint32_t>(variable), answer});
    state_.memory.variables.set(variable, std::move(answer));
    leave_moment();
    go_on();
}

void Director::assign(Value value) {
    store(std::get<step::Set>(story_.at(state_.place).action), std::move(value));
    go_on();
}

void Director::branch(bool holds) {
    if (JournalEntry* entry = record(EntryKind::branch)) entry->flag = holds;
    go_to(holds ? state_.place.step.next() : std::get<step::JumpUnless>(story_.at(state_.place).action).target);
}

/// Adds an entry for the present step. Null if there is no journal.
JournalEntry* Director::record(EntryKind kind) {
    return journal_ != nullptr ? &journal_->emplace_back(entry_at(story_, state_, kind)) : nullptr;
}

void Director::record_choice(const step::Choose& choice, std::optional<std::uint32_t> picked) {
    if (JournalEntry* entry = record(EntryKind::choice))
        entry->set_detail(pick_record(story_.scenes[state_.place.scene], choice, picked));
}

void Director::record_change(EntryKind kind, VariableChange change) {
    if (JournalEntry* entry = record(kind)) entry->set_detail(std::move(change));
}

void Director::store(const step::Set& set, Value value) {
    const auto variable = static_cast<std::uint32_t>(set.assignment.variable);
    if (set.lasting_key == 0) {
        record_change(EntryKind::set, {variable, value});
    } else {
        record_change(EntryKind::set, {variable, std::nullopt, set.lasting_key});
        // A change that was made and then rolled back still holds, so it is not made twice.
        if (state_.lasting_ahead.decrement(set.lasting_key)) return;
        // A value that owes nothing to the last one undoes the changes that were rolled back, so they may run again.
        if (!set.assignment.value.reads(variable)) {
            for (const std::uint64_t key : state_.lasting_ahead.keys()) {
                if (is_same_variable(key, set.lasting_key)) state_.lasting_ahead.set(key, 0);
            }
        }
    }
    state_.memory.variables.set(variable, std::move(value));
}

/// What a moment changes takes hold as it is left: its chance is used up, its variations move on, and
/// its `[face]` tags count however much of it was heard.
void Director::leave_moment() {
    const auto* say = std::get_if<step::Say>(&story_.at(state_.place).action);
    if (state_.moment != Moment::interlude) draw_random(state_.memory);
    for (const OfferedOption& offered : state_.options) {
        const step::Option& option = choice_on_offer(story_, state_)->options[offered.index];
        if (varies(option.text)) state_.times_shown.increment(option.identity);
    }
    if (say != nullptr) {
        state_.page_is_open = true;
        state_.line_kept = state_.place;
        if (varies(say->text)) state_.times_shown.increment(identity_of(*say));
    }
    if (say != nullptr && say->speaker && state_.line) {
        const RichText& text = state_.line->text;
        const std::uint32_t face = state_.scenery.faces[*say->speaker];
        state_.scenery.faces.set(*say->speaker,
                                 face_after(story_.speakers[*say->speaker], face, text, text.commands.size()));
    }
    clear_moment();
}

void Director::clear_moment() {
    state_.options.clear();
    state_.stop = state_.commands_given = 0;
    if (state_.moment != Moment::question && state_.moment != Moment::interlude) return;
    state_.caption = {};
    state_.interlude = {};
}

bool Director::step() {
    draws_ = 0;
    try {
        const auto perform_action = [this](const auto& action) { return perform(action); };
        return std::visit(perform_action, story_.at(state_.place).action) == Flow::rests;
    } catch (const EvaluationError& error) {
        fail(error.code, error.what(), "Guard this step with an `if`, or mend the values that reach it.");
    }
}

void Director::run() {
    clear_moment();
    for (std::size_t steps = 0; steps < limits::silent_steps; ++steps) {
        if (step()) return;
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
    state_.memory.visits.set(scene, state_.memory.visits[scene] + 1);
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
auto Director::with_scratch_random(Action action) {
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
    const ResolveContext context{state_.translation.language_of(markup, story_), state_.times_shown[identity],
                                 combine(state_.seed, identity),
                                 [this, &markup](const Value& value, std::optional<std::size_t> variable) {
                                     return state_.translation.write(value, variable, markup, story_);
                                 }};
    return with_scratch_random([&] { return resolve(state_.translation.text(markup), state_.memory, context); });
}

void Director::offer(const step::Choose& choice) {
    for (std::size_t index = 0; index < choice.options.size(); ++index) {
        const step::Option& option = choice.options[index];
        if (option.once && state_.spent_options[option.identity] > 0) continue;
        if (option.condition &&
            !std::get<bool>(with_scratch_random([&] { return evaluate(*option.condition, state_.memory); })))
            continue;
        // Text takes a draw whether or not it is prepared, so that the conditions below it come out the same.
        if (pace_ == Pace::silent) ++draws_;
        state_.options.push_back(
            {index, pace_ == Pace::silent ? RichText{} : resolve_text(option.text, option.identity)});
    }
}

/// Which branches of its source text the line will show; see `SpokenLine::variant`.
std::uint64_t Director::variant_of(const step::Say& say) {
    const std::uint64_t identity = identity_of(say);
    const ResolveContext context{story_.language, state_.times_shown[identity], combine(state_.seed, identity)};
    const std::uint64_t variant = with_scratch_random([&] { return branches_taken(say.text, state_.memory, context); });
    // Showing the line must get the same random numbers.
    --draws_;
    return variant;
}

SpokenLine Director::prepare_line(const step::Say& say) {
    const std::uint64_t variant = say.text.marks.empty() ? 0 : variant_of(say);
    SpokenLine line{.place = state_.place,
                    .speaker = say.speaker,
                    .text = resolve_text(say.text, identity_of(say)),
                    .layout = state_.scenery.layout,
                    .variant = variant};
    if (say.speaker) {
        const Speaker& speaker = story_.speakers[*say.speaker];
        line.name = resolve_text(speaker.name, 0);
        line.text = styled(std::move(line.text), speaker.style);
    }
    // A bubble needs someone to point at.
    if (line.layout == Layout::bubble && !(say.speaker && state_.scenery.figure_of(*say.speaker) != nullptr))
        line.layout = Layout::box;
    join_to_screen(story_, state_, line);
    return line;
}

Director::Flow Director::perform(const step::Say& say) {
    if (pace_ != Pace::silent || say.interruptible || changes_face(say.text)) {
        state_.line = prepare_line(say);
    } else {
        state_.line.reset();
    }
    state_.line_kept.reset();
    if (say.interruptible) offer(*choice_at(story_, state_.place));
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
    JournalEntry* const entry =
        journal_ != nullptr && !is_repeatable(story_, jump.condition) ? record(EntryKind::branch) : nullptr;
    const bool holds = std::get<bool>(evaluate(jump.condition, state_.memory));
    if (entry != nullptr) entry->flag = holds;
    return holds ? go_on() : go_to(jump.target);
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
    record(EntryKind::call);
    state_.calls.push_back({state_.place});
    enter(call.scene);
    return Flow::goes_on;
}

Director::Flow Director::perform(const step::Return& /*step*/) {
    if (state_.calls.empty()) return rest(Moment::end);
    state_.place = state_.calls.back().call;
    state_.calls.pop_back();
    return go_on();
}

Director::Flow Director::perform(const step::End& end) {
    state_.ending = end.name;
    return rest(Moment::end);
}

Director::Flow Director::perform(const step::Set& set) {
    // The journal records the draws made before the step, so the generator moves on only after that.
    const std::uint64_t before = state_.memory.random;
    Value value = evaluate(set.assignment.value, state_.memory);
    const std::uint64_t after = std::exchange(state_.memory.random, before);
    store(set, std::move(value));
    state_.memory.random = after;
    return go_on();
}

Director::Flow Director::perform(const step::Ask& ask) {
    if (pace_ != Pace::silent) state_.caption = resolve_text(ask.prompt, 0);
    return rest(Moment::question);
}

Director::Flow Director::perform(const step::Card& card) {
    if (pace_ == Pace::silent) return go_on();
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

Director::Flow Director::perform_direction() {
    const Step& direction = story_.at(state_.place);
    const Seconds length = pace_ == Pace::measured ? duration_of(direction) : Seconds{};
    if (length > Seconds{}) state_.interlude = {length, state_.scenery};
    apply_direction(direction, state_);
    return length > Seconds{} ? rest(Moment::interlude) : go_on();
}

std::optional<Value> read_answer(const Story& story, const StoryState& state, std::string_view text) {
    const Value& standing = state.memory.variables[std::get<step::Ask>(story.at(state.place).action).variable];
    return trim(text).empty() ? standing : read_typed_value(text, type_of(standing), state.translation.numerals(story));
}

std::optional<Value> read_typed_value(std::string_view text, Type type, const Numerals& numerals) {
    text = trim(text);
    if (text.empty() || count_characters(text) > limits::answer_characters || printable(text) != text ||
        text.find('\n') != text.npos)
        return std::nullopt;
    if (type == Type::text) return composed(text);
    const auto number = numerals.read(text);
    return number && std::abs(*number) <= limits::number ? std::optional<Value>(*number) : std::nullopt;
}

const step::Choose* choice_at(const Story& story, Place place) {
    const auto* say = std::get_if<step::Say>(&story.at(place).action);
    if (say != nullptr && say->interruptible) ++place.step;
    return std::get_if<step::Choose>(&story.at(place).action);
}

const step::Choose* choice_on_offer(const Story& story, const StoryState& state) {
    return state.options.empty() ? nullptr : choice_at(story, state.place);
}

std::optional<std::size_t> option_on_timeout(const Story& story, const StoryState& state) {
    const step::Choose* choice = choice_on_offer(story, state);
    if (choice == nullptr || !choice->on_timeout) return std::nullopt;
    const auto offered = std::ranges::find(state.options, *choice->on_timeout, &OfferedOption::index);
    return offered == state.options.end() ? std::nullopt : std::optional<std::size_t>(offered - state.options.begin());
}

}  // namespace katari
