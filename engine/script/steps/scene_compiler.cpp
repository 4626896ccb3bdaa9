#include "script/steps/scene_compiler.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "script/steps/faces.hpp"
#include "script/steps/slips.hpp"
#include "script/steps/step_reader.hpp"
#include "story/matching/fingerprint.hpp"

namespace katari {

void Findings::append(const Findings& more) {
    assets.append(more.assets);
    quotes.append(more.quotes);
    ids.insert(ids.end(), more.ids.begin(), more.ids.end());
}

SceneCompiler::SceneCompiler(std::string_view name, const SceneContext& context, Findings& findings)
    : context_(context),
      findings_(findings),
      markup_(context.vocabulary, context.story.scope, findings.assets),
      landmarks_(name) {}

Scene SceneCompiler::compile(std::string_view name, Node steps, const SceneContext& context, Findings& findings) {
    SceneCompiler compiler(name, context, findings);
    compiler.add_steps(steps, "a scene");
    compiler.add(steps, step::Return{});
    Scene scene = std::move(compiler.scene_);
    scene.file = steps.document().name();
    scene.steps.shrink_to_fit();
    add_fingerprints(context.story, name, scene);
    return scene;
}

Index<Step> SceneCompiler::add(Node source, Step::Action action, std::uint32_t fingerprint) {
    scene_.steps.push_back({source.position(), std::move(action), fingerprint});
    return here().previous();
}

Index<Landmark> SceneCompiler::add_landmark(Landmark::Kind kind, std::string_view text, std::string_view id,
                                            std::string_view speaker) {
    scene_.landmarks.push_back(landmarks_.make(kind, here(), speaker, text, id));
    return end_index(scene_.landmarks).previous();
}

void SceneCompiler::add_branch(Node list, std::string_view what) {
    if (list.kind() == Node::Kind::nothing) {
        list.error("empty-step", fmt::format("{} has no steps under it", what),
                   "Indent its steps further than it, or write `[]` if there are none.");
    }
    add_steps(list, what);
}

void SceneCompiler::add_steps(Node list, std::string_view what) {
    report_split_texts(list);
    for (const Node step : read_list(list, what)) {
        if (step.is_text()) {
            add_bare_step(step);
        } else if (step.kind() == Node::Kind::mapping && step.first_child()) {
            add_mapped_step(step);
        } else {
            step.error("empty-step", step.kind() == Node::Kind::list ? "a list is not a step" : "this step is empty",
                       "Write a line or a step after the dash, or remove the dash.");
        }
    }
}

void SceneCompiler::add_bare_step(Node step) {
    const std::string_view text = step.text();
    const auto glued = step.is_plain() ? find_glued_key(text) : std::nullopt;
    if (const auto speaker = glued ? story().speaker_ids.find(glued->name) : std::nullopt) {
        add_line(step, Index<Speaker>(*speaker), {}, glued.value_or(GluedKey{}).text);
    } else if (step.is_plain() && text == "end") {
        add(step, step::End{});
    } else if (step.is_plain() && text == "return") {
        add(step, step::Return{});
    } else {
        if (glued) warn_if_named(step, glued->name);
        report_step_as_narration(step, story());
        add_line(step, std::nullopt, {});
    }
}

void SceneCompiler::warn_if_named(Node narration, std::string_view name) const {
    const std::vector<Speaker>& speakers = story().speakers;
    const auto speaker =
        std::ranges::find(speakers, name, [](const Speaker& each) { return std::string_view(each.name.text); });
    if (speaker == speakers.end()) return;
    narration.warn("unknown-speaker",
                   fmt::format("{} is a name on screen, not an id, so this is narration", code_span(name)),
                   fmt::format("Start it with {}, or put it in quotes.",
                               code_span(story().speaker_ids[speaker - speakers.begin()] + ": ")));
}

void SceneCompiler::add_mapped_step(Node node) {
    std::optional<StepReader> step = StepReader::read(node, story().speaker_ids);
    if (!step) return;
    if (!step->speaker()) report_narration_as_step({step->key(), step->value().node()}, step->spec());
    std::optional<Index<Step>> guard;
    if (step->spec().word != guard_key().key) {
        if (const Argument condition = (*step)[guard_key().key]; condition.is_given())
            guard = add_guard(condition.node());
    }

    const std::size_t faults_before = node.document().fault_count();
    step->spec().compile(*step, *this);
    // After a fault, options may be unread only because the step was given up.
    if (node.document().fault_count() == faults_before) step->report_unread();

    if (guard) {
        auto& jump = added<step::JumpUnless>(*guard);
        jump.target = here();
        jump.end = here();
    }
}

Index<Step> SceneCompiler::add_line(Node text, std::optional<Index<Speaker>> speaker, std::string_view id,
                                    std::size_t skipped) {
    const auto shift = static_cast<std::ptrdiff_t>(skipped);
    if (!context_.keep_quotes) findings_.quotes.note(text);
    Markup markup = context_.keep_quotes && text.is_double_quoted()
                        ? markup_.read_line(text, fmt::format("\"{}\"", text.text()), -1)
                        : markup_.read_line(text, text.text().substr(skipped), shift);
    const Index<Landmark> line = add_landmark(Landmark::Kind::line, markup.text, id,
                                              speaker ? story().speaker_ids[*speaker] : std::string_view());
    text.report(find_unknown_faces(markup, story(), speaker), shift);
    return add(text, step::Say{speaker, line, std::move(markup)});
}

Index<Step> SceneCompiler::add_guard(Node condition) {
    Expression parsed = read_condition(condition);
    const std::uint32_t fingerprint = fingerprint_of(parsed, condition.text());
    return add(condition, step::JumpUnless{std::move(parsed)}, fingerprint);
}

Expression SceneCompiler::read_condition(Node condition) const {
    if (!read_text(condition, "a condition")) return {};
    std::vector<Fault> faults;
    std::optional<Expression> parsed = parse_condition(condition.text(), story().scope, faults);
    condition.report(std::move(faults));
    return std::move(parsed).value_or(Expression{});
}

void collect_option_ids(Node steps, std::vector<std::string_view>& ids) {
    for (auto child = steps.first_child(); child; child = steps.child_after(*child)) {
        if (child->is_text()) continue;
        if (const auto id = find_value(*child, "id"); id && find_value(*child, "text")) ids.push_back(id->text());
        collect_option_ids(*child, ids);
    }
}

std::optional<Index<Scene>> find_scene(Node name, const SceneContext& context) {
    const NameTable& scenes = context.story.scope.scenes;
    if (!read_text(name, "a scene's name")) return std::nullopt;
    if (const auto scene = scenes.find(name.text())) return Index<Scene>(*scene);
    if (context.knows_all_scenes) {
        name.error("unknown-scene", fmt::format("there is no scene {}", code_span(name.text())),
                   scenes.suggest(name.text(), "Add it under `scenes`, or in a file in the folder scenes/."));
    }
    return std::nullopt;
}

}  // namespace katari
