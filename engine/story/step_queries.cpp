#include "story/step_queries.hpp"

namespace katari {

std::vector<Index<Step>> successors(const Scene& scene, Index<Step> at) {
    using namespace step;
    using Targets = std::vector<Index<Step>>;
    return match(
        scene.steps[at].action,  //
        [](const Jump& jump) { return Targets{jump.target}; },
        [&](const JumpUnless& jump) {
            return Targets{jump.target, at.next()};
        },
        [](const Choose& choice) {
            Targets targets{choice.after};
            for (const Option& option : choice.options) targets.push_back(option.target);
            return targets;
        },
        [](const OneOf<Goto, Return, End> auto&) { return Targets{}; },
        [&](const OneOf<Call, Set, Say, Ask> auto&) { return Targets{at.next()}; },
        [&](const Direction auto&) { return Targets{at.next()}; });
}

std::optional<Index<Scene>> scene_entered(const Step& step) {
    using namespace step;
    using Entered = std::optional<Index<Scene>>;
    return match(
        step.action,  //
        [](const OneOf<Goto, Call> auto& away) { return Entered(away.scene); },
        [](const OneOf<Jump, JumpUnless, Return, End, Set, Say, Choose, Ask> auto&) { return Entered(); },
        [](const Direction auto&) { return Entered(); });
}

std::optional<Moment> moment_of(const Step& step) {
    using namespace step;
    using Rest = std::optional<Moment>;
    return match(
        step.action,  //
        [](const Say&) { return Rest(Moment::line); }, [](const Choose&) { return Rest(Moment::choice); },
        [](const Ask&) { return Rest(Moment::question); },
        [](const OneOf<Return, End> auto&) { return Rest(Moment::end); },
        [](const OneOf<Jump, JumpUnless, Goto, Call, Set> auto&) { return Rest(); },
        [&](const Direction auto&) { return duration_of(step) > Seconds{} ? Rest(Moment::interlude) : Rest(); });
}

Seconds duration_of(const Step& step) {
    using namespace step;
    return match(
        step.action,  //
        [](const OneOf<SetBackdrop, Show, Hide> auto& changing) { return changing.change.length; },
        [](const OneOf<MoveCamera, Shake, Flash, Card, Wait> auto& timed) { return timed.length; },
        [](const OneOf<SetFace, SetWeather, SetLayout, SetTrack, PlaySound, Signal, StopRollback> auto&) {
            return Seconds{};
        },
        [](const Control auto&) { return Seconds{}; },  //
        [](const Interaction auto&) { return Seconds{}; });
}

std::vector<StepText> texts_of(const Step& step) {
    using namespace step;
    using Texts = std::vector<StepText>;
    using Role = StepText::Role;
    return match(
        step.action,  //
        [](const Say& say) {
            return Texts(1, {Role::line, &say.text});
        },
        [](const Ask& ask) {
            return Texts(1, {Role::prompt, &ask.prompt});
        },
        [](const Card& card) {
            return Texts(1, {Role::card, &card.text});
        },
        [](const Choose& choice) {
            Texts texts;
            for (const Option& option : choice.options) texts.push_back({Role::option, &option.text, &option});
            return texts;
        },
        [](const OneOf<SetBackdrop, SetFace, Show, Hide, MoveCamera, Shake, Flash, Wait, SetWeather, SetLayout,
                       SetTrack, PlaySound, Signal, StopRollback> auto&) { return Texts{}; },
        [](const Control auto&) { return Texts{}; });
}

std::vector<const Expression*> expressions_of(const Step& step) {
    using namespace step;
    using Expressions = std::vector<const Expression*>;
    return match(
        step.action,  //
        [](const JumpUnless& jump) { return Expressions{&jump.condition}; },
        [](const Set& set) { return Expressions{&set.assignment.value}; },
        [](const Choose& choice) {
            Expressions conditions;
            for (const Option& option : choice.options) {
                if (option.condition) conditions.push_back(&*option.condition);
            }
            return conditions;
        },
        [](const OneOf<Jump, Goto, Call, Return, End, Say, Ask> auto&) { return Expressions{}; },
        [](const OneOf<SetBackdrop, SetFace, Show, Hide, MoveCamera, Shake, Flash, Card, Wait, SetWeather, SetLayout,
                       SetTrack, PlaySound, Signal, StopRollback> auto&) { return Expressions{}; });
}

std::vector<std::string_view> assets_of(const Step& step) {
    using namespace step;
    using Paths = std::vector<std::string_view>;
    const auto if_given = [](const std::string& path) { return path.empty() ? Paths{} : Paths{path}; };
    return match(
        step.action,  //
        [&](const Say& say) { return if_given(say.voice); },
        [&](const SetBackdrop& set) { return if_given(set.backdrop.image); },
        [&](const OneOf<Show, Hide> auto& changing) { return if_given(changing.figure.image); },
        [&](const SetTrack& set) { return if_given(set.track.file); },
        [&](const PlaySound& sound) { return if_given(sound.file); },
        [](const OneOf<Choose, Ask, SetFace, MoveCamera, Shake, Flash, Card, Wait, SetWeather, SetLayout, Signal,
                       StopRollback> auto&) { return Paths{}; },
        [](const Control auto&) { return Paths{}; });
}

}  // namespace katari
