// The rows of the step table for lines, choices and logic.
#include <algorithm>

#include <fmt/format.h>

#include "base/unicode.hpp"
#include "script/steps/choices.hpp"
#include "script/steps/faces.hpp"
#include "story/matching/fingerprint.hpp"

namespace katari {
namespace {

void compile_voice(StepReader& step, std::string_view id, step::Say& say, SceneCompiler& scene) {
    const Argument voice = step["voice"];
    const auto& by_id = scene.context().voices;
    if (const auto file = voice.text()) {
        say.voice = *file;
        if (!file->empty()) scene.findings().assets.add(Asset::Kind::sound, say.voice, voice.node());
    } else if (const auto found = by_id.find(fold(id)); found != by_id.end()) {
        say.voice = found->second;
        scene.findings().assets.add_listed(Asset::Kind::sound, say.voice, step.value().node());
    }
}

void compile_line(StepReader& step, SceneCompiler& scene) {
    const Node text = step.value().node();
    if (!read_text(text, "a line")) return;
    if (const auto speaker = step.speaker(); speaker && step["face"].is_given()) {
        const Node name = step["face"].node();
        if (const auto face = read_face(name, scene.story(), *speaker)) scene.add(name, step::SetFace{*speaker, *face});
    }
    const std::string_view id = read_id(step["id"], scene);
    auto& say = scene.added<step::Say>(scene.add_line(text, step.speaker(), id));
    compile_voice(step, id, say, scene);
    if (const Argument interruptions = step["interrupt"]; interruptions.is_given()) {
        say.interruptible = true;
        compile_options(step.key(), interruptions.node(), "`interrupt`", scene);
    }
}

void compile_choice(StepReader& step, SceneCompiler& scene) {
    auto& choice = scene.added<step::Choose>(compile_options(step.key(), step.value().node(), "`choice`", scene));
    const Argument timeout = step["timeout"];
    choice.timeout = Seconds(timeout.number().value_or(never.count()));
    const Argument fallback = step["default"];
    const auto id = fallback.text();
    if (!id) return;

    const auto named = scene.story().scope.options.find(*id);
    const auto option =
        std::ranges::find_if(choice.options, [&](const step::Option& each) { return named && each.named == named; });
    if (option != choice.options.end()) {
        choice.on_timeout = option - choice.options.begin();
    } else {
        fallback.node().error("unknown-option", fmt::format("this choice has no option with the id {}", code_span(*id)),
                              "Give one of its options that `id`.");
    }
    if (!timeout.is_given())
        fallback.node().error("missing-key", "`default` needs a `timeout`", "Add `timeout:` and the seconds to wait.");
}

void compile_goto(StepReader& step, SceneCompiler& scene) {
    add_goto(step.value().node(), scene);
}

void compile_call(StepReader& step, SceneCompiler& scene) {
    const Node name = step.value().node();
    scene.add_landmark(Landmark::Kind::call, fold(name.text()));
    scene.add(name, step::Call{find_scene(name, scene.context()).value_or(Index<Scene>())});
}

void compile_return(StepReader& step, SceneCompiler& scene) {
    const Node value = step.value().node();
    if (value.kind() != Node::Kind::nothing)
        value.error("wrong-value", "`return` takes no value", "Write just `- return`.");
    scene.add(value, step::Return{});
}

void compile_end(StepReader& step, SceneCompiler& scene) {
    const Node value = step.value().node();
    step::End end;
    if (value.kind() != Node::Kind::nothing) end.name = read_text(value, "an ending's name");
    scene.add(value, std::move(end));
}

void compile_if(StepReader& step, SceneCompiler& scene) {
    const Index<Step> guard = scene.add_guard(step.value().node());
    const Argument then = step["then"];
    const Argument otherwise = step["else"];
    if (!then.is_given() && !otherwise.is_given()) {
        step.key().error("missing-key", "this `if` has no steps to guard",
                         "Add `then:` and its steps below it, or put the `if` on the step that it is for.");
    }
    if (then.is_given()) scene.add_branch(then.node(), "`then`");
    if (otherwise.is_given()) {
        const Index<Step> over = scene.add(step.key(), step::Jump{});
        scene.added<step::JumpUnless>(guard).target = scene.here();
        scene.add_branch(otherwise.node(), "`else`");
        scene.added<step::Jump>(over).target = scene.here();
    } else {
        scene.added<step::JumpUnless>(guard).target = scene.here();
    }
    scene.added<step::JumpUnless>(guard).end = scene.here();
}

void compile_set(StepReader& step, SceneCompiler& scene) {
    const Node source = step.value().node();
    if (!source.is_text()) {
        source.error("wrong-value", "`set` takes one assignment", "Write it as `set: trust += 1`, one to a step.");
        return;
    }
    std::vector<Fault> faults;
    if (auto assignment = parse_assignment(source.text(), scene.story().scope, faults)) {
        const std::uint32_t fingerprint = fingerprint_of(assignment->value, source.text());
        scene.add(source, step::Set{std::move(*assignment)}, fingerprint);
    }
    source.report(std::move(faults));
}

void compile_ask(StepReader& step, SceneCompiler& scene) {
    const Scope& scope = scene.story().scope;
    const Node source = step.value().node();
    const auto name = step.value().text();
    const auto variable = name ? scope.variables.find(*name) : std::nullopt;
    if (name && !variable) {
        source.error("unknown-variable", fmt::format("there is no variable {}", code_span(*name)),
                     scope.variables.suggest(*name, "Declare it under `variables`."));
    } else if (variable && type_of(scope.initial[*variable]) == Type::boolean) {
        source.error("wrong-type", "`ask` fills a text or a number, but this is true or false", "Use a `choice`.");
    }
    step::Ask ask{variable.value_or(0)};
    if (const Argument prompt = step["prompt"]; prompt.is_given())
        ask.prompt = scene.markup().read(prompt.node(), "a prompt");
    scene.add_landmark(Landmark::Kind::question, fold(name.value_or("")));
    scene.add(source, std::move(ask));
}

void compile_rollback(StepReader& step, SceneCompiler& scene) {
    if (read_word(step.value().node(), "`rollback`", step.spec().value.words))
        scene.add(step.value().node(), step::StopRollback{});
}

void compile_event(StepReader& step, SceneCompiler& scene) {
    if (const auto name = step.value().text()) scene.add(step.value().node(), step::Signal{std::string(*name)});
}

}  // namespace

std::vector<StepSpec> flow_steps() {
    using Kind = ValueKind;
    constexpr auto flow = StepSpec::Topic::flow;
    const KeySpec id{"id", {Kind::name}, "A lasting name for the line. `voice/ID.ogg` is its voice."};
    const KeySpec voice{"voice", {Kind::sound}, "The line's voice."};
    const KeySpec interrupt{"interrupt", {Kind::options}, "Options that are on offer while the line types."};
    // clang-format off
    return {
        {flow, "", {Kind::markup},
         {id, {"face", {Kind::face}, "The speaker's face from now on."}, voice, interrupt},
         "A speaker's line.", compile_line},
        {flow, "say", {Kind::markup}, {id, voice, interrupt},
         "Narration that has options.", compile_line},
        {flow, "choice", {Kind::options},
         {{"timeout", number_within({0.1, 3600}), "Seconds to choose in."},
          {"default", {Kind::option_id}, "The option that a timeout takes."}},
         "The player picks one.", compile_choice},
        {flow, "goto", {Kind::scene}, {},
         "Goes to a scene, keeping the callers.", compile_goto},
        {flow, "call", {Kind::scene}, {},
         "Visits a scene, and comes back.", compile_call},
        {flow, "return", {Kind::nothing}, {},
         "Leaves a scene early.", compile_return},
        {flow, "end", {Kind::ending}, {},
         "Ends the story, with a named ending if it gives one.", compile_end},
        {flow, "if", {Kind::condition},
         {{"then", {Kind::steps}, "Run if the condition holds."},
          {"else", {Kind::steps}, "Run if it does not."}},
         "Branches.", compile_if},
        {flow, "set", {Kind::assignment}, {},
         "Gives a variable a value. Also `+=`, `-=`, `*=` and `/=`.", compile_set},
        {flow, "ask", {Kind::variable}, {{"prompt", {Kind::markup}, "What the player is asked."}},
         "The player types a text or a number, of up to 100 characters. Typing nothing keeps the value.", compile_ask},
        {flow, "rollback", {Kind::word, {}, {"stop"}}, {},
         "The player cannot roll back past it.", compile_rollback},
        {flow, "event", {Kind::name}, {},
         "Signals a host or a script.", compile_event},
    };
    // clang-format on
}

}  // namespace katari
