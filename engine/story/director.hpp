#pragma once

#include "story/decision.hpp"
#include "story/journal.hpp"

namespace katari {

/// A fault that only playing could find, such as a division by zero.
class StoryError : public Error {
public:
    explicit StoryError(Diagnostic found) : Error(headline(found)), diagnostic(std::move(found)) {}

    Diagnostic diagnostic;
};

/// The text of a card that was passed without resting on it.
struct PassedCard {
    std::string text;
};

/// A choice that had nothing on offer.
struct PassedChoice {
    Place place;
};

/// What a step does that leaves no mark on the state, and that a driver may want to show or play.
using Happening = std::variant<const step::PlaySound*, const step::Signal*, PassedCard, PassedChoice>;

enum class Pace : std::uint8_t {
    measured,  ///< It rests on interludes.
    hurried,   ///< It passes them, and reaches the same state.
    silent,    ///< Hurried, and it prepares no text for the screen either.
};

/// The scene director: runs a story's steps from one moment to the next. It knows nothing of clocks,
/// windows or sound, so the player, the terminal and the tests all get the same story from it.
/// Each function that runs steps throws `StoryError`.
class Director {
public:
    /// If there is a `journal`, what play does is added to it.
    Director(const Story& story, StoryState& state, Pace pace = Pace::hurried, JournalEntries* journal = nullptr)
        : story_(story), state_(state), pace_(pace), journal_(journal) {}

    /// Replaces the state with the start of a play-through, in the same language. What an `earlier` one has spent or
    /// shown stays so.
    void begin(Index<Scene> scene, Memory memory, const SavedState* earlier = nullptr);
    /// Shows the moment at the state's place again, or runs on from there if that is no moment.
    void resume() { run(); }
    /// Leaves the present moment as the player has decided, and runs on to the next. False, with nothing changed, for
    /// an answer that will not do.
    bool apply(const Decision& decision);

    // The parts of `begin` and `apply`, for replaying a journal step by step. None of these runs on to the next moment.
    void prepare_to_begin(Index<Scene> scene, Memory memory, const SavedState* earlier);
    /// Performs the step at the state's place, and gives whether the state now rests on it.
    bool step();
    /// Leaves a line, an interlude or a choice, taking no option.
    void leave();
    /// Leaves by taking `option`, which counts over all of the choice's options, whether or not they are on offer.
    void leave_by(std::uint32_t option);
    void leave_with_answer(Value answer);
    /// These perform a `Set` or a `JumpUnless` with the result that it had before.
    void assign(Value value);
    void branch(bool holds);

    /// What the steps that this director has run did besides changing the state, in order.
    const std::vector<Happening>& happenings() const { return happenings_; }

private:
    enum class Flow : bool { goes_on, rests };

    bool decide(const decision::Proceed& proceed);
    bool decide(const decision::Pick& pick);
    bool decide(const decision::TimeOut& time_out);
    bool decide(const decision::Answer& answer);

    void run();
    void enter(Index<Scene> scene);
    void leave_moment();
    void clear_moment();
    JournalEntry* record(EntryKind kind);
    void record_choice(const step::Choose& choice, std::optional<std::uint32_t> picked);
    void record_change(EntryKind kind, VariableChange change);
    void store(const step::Set& set, Value value);
    template <class Action>
    auto with_scratch_random(Action action);
    std::uint64_t variant_of(const step::Say& say);
    SpokenLine prepare_line(const step::Say& say);
    void offer(const step::Choose& choice);
    std::uint64_t identity_of(const step::Say& say) const;
    bool varies(const Markup& markup) const;
    RichText resolve_text(const Markup& markup, std::uint64_t identity);
    [[noreturn]] void fail(std::string_view code, std::string message, std::string hint) const;

    Flow rest(Moment moment);
    Flow go_to(Index<Step> target);
    Flow go_on() { return go_to(state_.place.step.next()); }

    Flow perform(const step::Say& say);
    Flow perform(const step::Choose& choice);
    Flow perform(const step::Jump& jump);
    Flow perform(const step::JumpUnless& jump);
    Flow perform(const step::Goto& jump);
    Flow perform(const step::Call& call);
    Flow perform(const step::Return& step);
    Flow perform(const step::End& end);
    Flow perform(const step::Set& set);
    Flow perform(const step::Ask& ask);
    Flow perform(const step::Card& card);
    Flow perform(const step::PlaySound& sound);
    Flow perform(const step::Signal& signal);
    /// Any other direction only changes the state, and may take time.
    Flow perform(const step::Direction auto& /*direction*/) { return perform_direction(); }
    Flow perform_direction();

    const Story& story_;
    StoryState& state_;
    Pace pace_;
    JournalEntries* journal_;
    std::uint64_t draws_ = 0;  ///< How many times the present step has called `with_scratch_random`.
    std::vector<Happening> happenings_;
};

/// The value that `text` gives the question that `state` rests on; nothing if it will not do.
std::optional<Value> read_answer(const Story& story, const StoryState& state, std::string_view text);

/// The value that `text` gives a variable of `type`; nothing if it is blank, too long or not of that type.
std::optional<Value> read_typed_value(std::string_view text, Type type, const Numerals& numerals = {});

/// The choice at `place`, or the interruptions of the line there; null if there is neither.
const step::Choose* choice_at(const Story& story, Place place);

/// The choice whose options `state` offers; null if it offers none.
const step::Choose* choice_on_offer(const Story& story, const StoryState& state);

/// The option on offer that a timeout would take, counted from 0.
std::optional<std::size_t> option_on_timeout(const Story& story, const StoryState& state);

}  // namespace katari
