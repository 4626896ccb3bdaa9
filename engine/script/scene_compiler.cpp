#include "script/scene_compiler.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/unicode.hpp"
#include "script/fields.hpp"
#include "script/markup_reader.hpp"
#include "script/stage_directions.hpp"
#include "script/step_keys.hpp"
#include "story/fingerprint.hpp"
#include "story/identity.hpp"

namespace katari {
namespace {

bool is_never_offered(const step::Option& option) {
    return option.condition && option.condition->terms.size() == 1 &&
           option.condition->constants == std::vector<Value>{false};
}

class SceneCompiler {
public:
    SceneCompiler(std::string_view name, const SceneContext& context, Findings& findings)
        : context_(context),
          story_(context.story),
          findings_(findings),
          markup_(context.vocabulary, story_.scope, findings.assets),
          landmarks_(name) {}

    Scene compile(std::string_view name, Node steps) {
        scene_.file = steps.document().name();
        add_steps(steps, "a scene");
        add(steps, step::Return{});
        scene_.steps.shrink_to_fit();
        add_fingerprints(story_, name, scene_);
        return std::move(scene_);
    }

private:
    Index<Step> here() const { return end_index(scene_.steps); }

    Index<Step> add(Node source, Step::Action action, std::uint32_t fingerprint = 0) {
        scene_.steps.push_back({source.position(), std::move(action), fingerprint});
        return here().previous();
    }

    /// For the step that will be added next.
    Index<Landmark> add_landmark(Landmark::Kind kind, std::string_view text, std::string_view id = {},
                                 std::string_view speaker = {}) {
        scene_.landmarks.push_back(landmarks_.make(kind, here(), speaker, text, id));
        return end_index(scene_.landmarks).previous();
    }

    /// Points the jump at `jump` to the step that will be added next.
    template <class Jump>
    void land(Index<Step> jump) {
        std::get<Jump>(scene_.steps[jump].action).target = here();
    }

    void add_branch(Node list, std::string_view what) {
        if (list.kind() == Node::Kind::nothing) {
            list.error("empty-step", fmt::format("{} has no steps under it", what),
                       "Indent its steps further than it, or write `[]` if there are none.");
        }
        add_steps(list, what);
    }

    void add_steps(Node list, std::string_view what) {
        for (const Node step : read_list(list, what)) {
            if (step.is_text()) {
                add_bare_step(step);
            } else if (step.kind() == Node::Kind::mapping && step.first_child()) {
                add_mapped_step(step);
            } else {
                step.error("empty-step",
                           step.kind() == Node::Kind::list ? "a list is not a step" : "this step is empty",
                           "Write a line or a step after the dash, or remove the dash.");
            }
        }
    }

    void add_bare_step(Node step) {
        const std::string_view text = step.text();
        const auto glued = step.is_plain() ? find_glued_key(text) : std::nullopt;
        if (const auto speaker = glued ? story_.speaker_ids.find(glued->name) : std::nullopt) {
            add_line(step, Index<Speaker>(*speaker), {}, glued.value_or(GluedKey{}).text);
        } else if (step.is_plain() && text == "end") {
            add(step, step::End{});
        } else if (step.is_plain() && text == "return") {
            add(step, step::Return{});
        } else {
            if (glued) warn_if_named(step, glued->name);
            add_line(step, std::nullopt, {});
        }
    }

    void warn_if_named(Node narration, std::string_view name) const {
        const auto speaker = std::ranges::find(story_.speakers, name,
                                               [](const Speaker& each) { return std::string_view(each.name.text); });
        if (speaker == story_.speakers.end()) return;
        narration.warn("unknown-speaker",
                       fmt::format("{} is a name on screen, not an id, so this is narration", code_span(name)),
                       fmt::format("Start it with {}, or put it in quotes.",
                                   code_span(story_.speaker_ids[speaker - story_.speakers.begin()] + ": ")));
    }

    void add_mapped_step(Node node) {
        const auto step = read_step_keys(node, story_.speaker_ids);
        if (!step) return;
        const Fields& fields = step->options;
        const auto condition = step->word == "if" ? step->value : fields["if"];
        const Index<Step> guard = here();
        if (condition) add_guard(*condition);

        step->word == "if" ? add_branches(*step, guard) : add_action(*step);
        if (!condition) return;
        if (step->word != "if") land<step::JumpUnless>(guard);
        std::get<step::JumpUnless>(scene_.steps[guard].action).end = here();
    }

    void add_guard(Node source) {
        Expression condition = read_condition(source);
        const std::uint32_t fingerprint = fingerprint_of(condition, source.text());
        add(source, step::JumpUnless{std::move(condition)}, fingerprint);
    }

    void add_action(const StepKeys& step) {
        const Node value = step.value;
        if (step.speaker || step.word == "say") {
            if (read_text(value, "a line")) add_line_with_options(step);
        } else if (step.word == "choice") {
            add_timed_choice(step);
        } else if (step.word == "goto") {
            add_goto(value);
        } else if (step.word == "call") {
            add_landmark(Landmark::Kind::call, fold(value.text()));
            add(value, step::Call{find_scene(value, context_).value_or(Index<Scene>())});
        } else if (step.word == "return") {
            if (value.kind() != Node::Kind::nothing)
                value.error("wrong-value", "`return` takes no value", "Write just `- return`.");
            add(value, step::Return{});
        } else if (step.word == "end") {
            const auto name = value.kind() == Node::Kind::nothing ? std::nullopt : read_text(value, "an ending's name");
            add(value, step::End{name ? std::optional<std::string>(*name) : std::nullopt});
        } else if (step.word == "set") {
            add_assignment(value);
        } else if (step.word == "ask") {
            add_question(step);
        } else if (step.word == "card") {
            const Seconds length(step.options.number("time", 0.1, 600).value_or(3));
            add(value, step::Card{markup_.read(value, "a card"), length});
        } else if (auto direction = read_stage_direction(step, story_, findings_.assets)) {
            add(value, std::move(*direction));
        }
    }

    void add_line_with_options(const StepKeys& step) {
        const Fields& options = step.options;
        if (const auto name = options["face"]; name && step.speaker) {
            if (const auto face = read_face(*name, story_, *step.speaker))
                add(*name, step::SetFace{*step.speaker, *face});
        }
        const std::string_view id = read_id(options);
        step::Say& say = add_line(step.value, step.speaker, id);
        if (const auto voice = options["voice"]; voice && read_text(*voice, "`voice`")) {
            say.voice = voice->text();
            if (!say.voice.empty()) findings_.assets.add(Asset::Kind::sound, say.voice, *voice);
        } else if (const auto found = context_.voices.find(fold(id)); found != context_.voices.end()) {
            findings_.assets.add_listed(Asset::Kind::sound, say.voice = found->second, step.value);
        }
        if (const auto interruptions = options["interrupt"]) {
            say.interruptible = true;
            add_options(step.key, *interruptions, "`interrupt`");
        }
    }

    step::Say& add_line(Node node, std::optional<Index<Speaker>> speaker, std::string_view id,
                        std::size_t skipped = 0) {
        if (!context_.keep_quotes) findings_.quotes.note(node);
        Markup text = context_.keep_quotes && node.is_double_quoted()
                          ? markup_.read_line(node, fmt::format("\"{}\"", node.text()), -1)
                          : markup_.read_line(node, node.text().substr(skipped), static_cast<std::ptrdiff_t>(skipped));
        const Index<Landmark> line = add_landmark(Landmark::Kind::line, text.text, id,
                                                  speaker ? story_.speaker_ids[*speaker] : std::string_view());
        node.report(find_unknown_faces(text, story_, speaker), static_cast<std::ptrdiff_t>(skipped));
        return std::get<step::Say>(scene_.steps[add(node, step::Say{speaker, line, std::move(text)})].action);
    }

    std::string_view read_id(const Fields& fields) {
        const auto id = fields["id"];
        if (!id || !read_text(*id, "`id`")) return {};
        findings_.ids.push_back(*id);
        return id->text();
    }

    Expression read_condition(Node node) const {
        std::vector<Fault> faults;
        auto condition =
            read_text(node, "a condition") ? parse_condition(node.text(), story_.scope, faults) : std::nullopt;
        node.report(std::move(faults));
        return std::move(condition).value_or(Expression{});
    }

    void add_branches(const StepKeys& step, Index<Step> guard) {
        const auto then = step.options["then"];
        const auto otherwise = step.options["else"];
        if (!then && !otherwise) {
            step.key.error("missing-key", "this `if` has no steps to guard",
                           "Add `then:` and its steps below it, or put the `if` on the step that it is for.");
        }
        if (then) add_branch(*then, "`then`");
        if (!otherwise) return land<step::JumpUnless>(guard);
        const Index<Step> over = add(step.key, step::Jump{});
        land<step::JumpUnless>(guard);
        add_branch(*otherwise, "`else`");
        land<step::Jump>(over);
    }

    void add_timed_choice(const StepKeys& step) {
        step::Choose& choice = add_options(step.key, step.value, "`choice`");
        choice.timeout = Seconds(step.options.number("timeout", 0.1, 3600).value_or(never.count()));
        const auto name = step.options["default"];
        if (!name || !read_text(*name, "`default`")) return;
        const auto named = story_.scope.options.find(name->text());
        const auto option = std::ranges::find_if(
            choice.options, [&](const step::Option& each) { return named && each.named == named; });
        if (option != choice.options.end()) {
            choice.on_timeout = option - choice.options.begin();
        } else {
            name->error("unknown-option",
                        fmt::format("this choice has no option with the id {}", code_span(name->text())),
                        "Give one of its options that `id`.");
        }
        if (!step.options["timeout"])
            name->error("missing-key", "`default` needs a `timeout`", "Add `timeout:` and the seconds to wait.");
    }

    step::Choose& add_options(Node key, Node list, std::string_view what) {
        const Index<Landmark> landmark = add_landmark(Landmark::Kind::choice, "");
        const Index<Step> choice = add(key, step::Choose{});
        std::vector<step::Option> options;
        std::vector<Index<Step>> exits;
        for (const Node option : read_list(list, what)) {
            options.push_back(add_option(option));
            exits.push_back(add(option, step::Jump{}));
        }
        if (std::ranges::all_of(options, is_never_offered) && list.kind() != Node::Kind::mapping && !list.is_text()) {
            key.warn("empty-choice", "this choice never has an option on offer, and is passed over",
                     "Add one as `- text: …`.");
        }
        const bool is_lone_word = options.size() == 1 && list.first_child().value().is_plain();
        if (is_lone_word && key.position().line == options[0].position.line &&
            options[0].text.text.find("，") != std::string::npos) {
            key.warn("one-option", "this is one option, since `，` does not part a list",
                     "Part the options with `, `; or, if it is one, put it in quotes.");
        }
        for (const Index<Step> exit : exits) land<step::Jump>(exit);
        auto& added = scene_.steps[choice].action.emplace<step::Choose>(step::Choose{std::move(options), here()});
        scene_.landmarks[landmark].words = words_of(added);
        return added;
    }

    step::Option add_option(Node node) {
        const Fields fields(node.is_text() ? std::vector<Field>{} : read_mapping(node, "an option"), "an option",
                            option_keys());
        const auto text = node.is_text() ? node : fields["text"];
        if (!text) node.error("missing-key", "this option has no `text`", "Write `- text:` and what the player sees.");

        step::Option option{.target = here(), .once = fields.boolean("once").value_or(false)};
        if (text) option.text = markup_.read(*text, "an option");
        if (text && text->is_text() && trim(text->text()).empty())
            text->warn("empty-choice", "this option is blank", "Give it a word, or `…`.");
        if (const auto condition = fields["if"]) option.condition = read_condition(*condition);
        const std::string_view id = read_id(fields);
        if (const auto given = fields["id"]) given->declare(Declaration::Kind::option);
        option.position = text.value_or(node).position();
        option.landmark = add_landmark(Landmark::Kind::option, option.text.text, id);
        option.identity = scene_.landmarks[option.landmark].id;
        if (const auto named = story_.scope.options.find(id); named && !id.empty()) option.named = *named;
        if (const auto then = fields["then"]) add_branch(*then, "`then`");
        if (const auto target = fields["goto"]) add_goto(*target);
        return option;
    }

    void add_goto(Node name) { add(name, step::Goto{find_scene(name, context_).value_or(Index<Scene>())}); }

    void add_assignment(Node node) {
        if (!node.is_text()) {
            return node.error("wrong-value", "`set` takes one assignment",
                              "Write it as `set: trust += 1`, one to a step.");
        }
        std::vector<Fault> faults;
        if (auto assignment = parse_assignment(node.text(), story_.scope, faults)) {
            const std::uint32_t fingerprint = fingerprint_of(assignment->value, node.text());
            add(node, step::Set{std::move(*assignment)}, fingerprint);
        }
        node.report(std::move(faults));
    }

    void add_question(const StepKeys& step) {
        const auto name = read_text(step.value, "`ask`");
        const auto variable = name ? story_.scope.variables.find(*name) : std::nullopt;
        if (name && !variable) {
            step.value.error("unknown-variable", fmt::format("there is no variable {}", code_span(*name)),
                             story_.scope.variables.suggest(*name, "Declare it under `variables`."));
        } else if (variable && type_of(story_.scope.initial[*variable]) == Type::boolean) {
            step.value.error("wrong-type", "`ask` fills a text or a number, but this is true or false",
                             "Use a `choice`.");
        }
        const auto prompt = step.options["prompt"];
        add_landmark(Landmark::Kind::question, fold(name.value_or("")));
        add(step.value, step::Ask{variable.value_or(0), prompt ? markup_.read(*prompt, "a prompt") : Markup{}});
    }

    const SceneContext& context_;
    const Story& story_;
    Findings& findings_;
    MarkupReader markup_;
    LandmarkMaker landmarks_;
    Scene scene_;
};

}  // namespace

void Findings::append(const Findings& more) {
    assets.append(more.assets);
    quotes.append(more.quotes);
    ids.insert(ids.end(), more.ids.begin(), more.ids.end());
}

Scene compile_scene(std::string_view name, Node steps, const SceneContext& context, Findings& findings) {
    return SceneCompiler(name, context, findings).compile(name, steps);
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
