#include "script/steps/choices.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "script/steps/slips.hpp"

namespace katari {
namespace {

bool is_never_offered(const step::Option& option) {
    return option.condition && option.condition->terms.size() == 1 &&
           option.condition->constants == std::vector<Value>{false};
}

/// An option is its text alone, or a mapping that has one.
std::optional<Node> find_option_text(Node option, Arguments& keys) {
    if (option.is_text()) return option;
    if (const Argument text = keys["text"]; text.is_given()) return text.node();
    option.error("missing-key", "this option has no `text`", "Write `- text:` and what the player sees.");
    return std::nullopt;
}

step::Option compile_option(Node node, SceneCompiler& scene) {
    Arguments keys(node.is_text() ? std::vector<Field>{} : read_mapping(node, "an option"), option_keys(), false,
                   "an option");
    const std::optional<Node> text = find_option_text(node, keys);
    step::Option option{.target = scene.here(), .once = keys["once"].boolean().value_or(false)};
    option.position = text.value_or(node).position();
    if (text) option.text = scene.markup().read(*text, "an option");
    if (text && text->is_text() && trim(text->text()).empty())
        text->warn("empty-choice", "this option is blank", "Give it a word, or `…`.");
    if (const Argument condition = keys["if"]; condition.is_given())
        option.condition = scene.read_condition(condition.node());

    const std::string_view id = read_id(keys["id"], scene);
    if (keys["id"].is_given()) keys["id"].node().declare(Declaration::Kind::option);
    option.landmark = scene.add_landmark(Landmark::Kind::option, option.text.text, id);
    option.identity = scene.landmark(option.landmark).id;
    if (const auto named = scene.story().scope.options.find(id); named && !id.empty()) option.named = *named;

    if (const Argument then = keys["then"]; then.is_given()) scene.add_branch(then.node(), "`then`");
    if (const Argument target = keys["goto"]; target.is_given()) add_goto(target.node(), scene);
    return option;
}

void warn_of_odd_options(Node key, Node list, const std::vector<step::Option>& options) {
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
}

}  // namespace

std::span<const KeySpec> option_keys() {
    static const std::vector<KeySpec> keys{
        {"text", {ValueKind::markup}, "What the player sees."},
        {"if", {ValueKind::condition}, "It is on offer only while this holds."},
        {"once", {ValueKind::boolean}, "Withdraws it, once taken, for the rest of the play-through."},
        {"then", {ValueKind::steps}, "Run when it is taken."},
        {"goto", {ValueKind::scene}, "Where play goes after those. Without it, play goes on after the choice."},
        {"id", {ValueKind::name}, "A name for `picked` and `default`."}};
    return keys;
}

Index<Step> compile_options(Node key, Node list, std::string_view what, SceneCompiler& scene) {
    const Index<Landmark> landmark = scene.add_landmark(Landmark::Kind::choice, "");
    const Index<Step> choice = scene.add(key, step::Choose{});
    std::vector<step::Option> options;
    std::vector<Index<Step>> exits;
    for (const Node option : read_list(list, what)) {
        options.push_back(compile_option(option, scene));
        exits.push_back(scene.add(option, step::Jump{}));
    }
    report_split_texts(list);
    warn_of_odd_options(key, list, options);
    for (const Index<Step> exit : exits) scene.added<step::Jump>(exit).target = scene.here();

    auto& added = scene.added<step::Choose>(choice);
    added = {std::move(options), scene.here()};
    scene.landmark(landmark).words = words_of(added);
    return choice;
}

std::string_view read_id(const Argument& id, SceneCompiler& scene) {
    const auto text = id.text();
    if (text) scene.findings().ids.push_back(id.node());
    return text.value_or("");
}

void add_goto(Node name, SceneCompiler& scene) {
    scene.add(name, step::Goto{find_scene(name, scene.context()).value_or(Index<Scene>())});
}

}  // namespace katari
