#include "script/themes/effect_reader.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/limits.hpp"
#include "base/unicode.hpp"
#include "script/yaml/fields.hpp"

namespace katari {
namespace {

constexpr std::size_t most_effects = 1000;

NameTable effect_keys(TagKind kind) {
    NameTable keys{"parameters", kind == TagKind::effect ? "still" : "shards"};
    for (const std::string_view channel : channel_names) keys.add(channel);
    return keys;
}

bool is_tag_name(std::string_view name) {
    const auto allowed = [](char byte) {
        return is_ascii_letter(byte) || is_ascii_digit(byte) || byte == '_' || byte == '-';
    };
    return is_ascii_letter(character_at(name, 0)) && std::ranges::all_of(name, allowed);
}

bool check_new_name(Node key, bool taken) {
    if (is_tag_name(key.text()) && !taken) return true;
    key.error("bad-name",
              fmt::format(fmt::runtime(taken ? "{} is the name of another tag" : "{} cannot be a tag's name"),
                          code_span(key.text())),
              "Choose a new name of ASCII letters, digits, `_` and `-` that starts with a letter.");
    return false;
}

/// `height: 4`, or `height: {default: 4, min: 0, max: 40}`.
void read_parameter(Node node, Parameter& parameter, bool is_new) {
    Node default_node = node;
    if (node.kind() == Node::Kind::mapping) {
        const Fields fields(node, "a parameter", {"default", "min", "max"});
        parameter.least = fields.number("min", -1e6, 1e6).value_or(parameter.least);
        parameter.most = fields.number("max", parameter.least, 1e6).value_or(parameter.most);
        default_node = fields["default"].value_or(node);
    }
    if (is_new && default_node.text().starts_with('#')) parameter.default_value = white;
    const std::string what = fmt::format("the default of `{}`", parameter.name);
    if (type_of(parameter.default_value) == Type::color) {
        parameter.default_value = read_color(default_node, what).value_or(white);
    } else {
        parameter.default_value = read_number(default_node, what, parameter.least, parameter.most).value_or(0);
    }
}

void read_parameters(Node table, Signature& signature) {
    for (const auto& [key, value] : read_mapping(table, "`parameters`")) {
        const std::string name = fold(key.text());
        auto& parameters = signature.parameters;
        if (const auto known = std::ranges::find(parameters, name, &Parameter::name); known != parameters.end()) {
            read_parameter(value, *known, false);
        } else if (!is_variable_name(name) || formula_scope({}).variables.find(name)) {
            key.error("bad-name", fmt::format("{} cannot be a parameter's name", code_span(name)),
                      fmt::format("Use one word that is none of {}.", formula_scope({}).variables.listed()));
        } else if (parameters.size() == most_parameters) {
            key.error("limit", fmt::format("this is more than the limit of {} parameters", most_parameters),
                      "Split the effect into two that stack.");
        } else {
            parameters.push_back({name, 0.0});
            read_parameter(value, parameters.back(), true);
        }
    }
}

void read_formula(Node node, Channel channel, const Scope& scope, Effect& effect) {
    const std::string_view name = channel_names[static_cast<std::size_t>(channel)];
    if (!read_text(node, code_span(name))) return;
    std::vector<Fault> faults;
    auto expression = parse_expression(node.text(), scope, faults);
    node.report(std::move(faults));
    if (!expression) return;
    if (expression->type() != type_of(channel)) {
        node.error("wrong-type",
                   fmt::format("`{}` must be {}, but this is {}", name, describe(type_of(channel)),
                               describe(expression->type())),
                   "`rgb`, `hsv` and `blend` make colours; `when` turns a condition into a number.");
        return;
    }
    std::erase_if(effect.formulas, [channel](const Formula& formula) { return formula.channel == channel; });
    effect.formulas.push_back({channel, std::move(*expression)});
}

void read_effect(Node node, Effect& effect) {
    const Fields fields(node, "an effect", effect_keys(effect.signature.kind));
    if (const auto parameters = fields["parameters"]) read_parameters(*parameters, effect.signature);
    effect.shards = static_cast<int>(fields.number("shards", 1, 4).value_or(effect.shards));
    const Scope scope = formula_scope(effect.signature);
    for (std::size_t channel = 0; channel < channel_names.size(); ++channel) {
        if (const auto formula = fields[channel_names[channel]]) {
            read_formula(*formula, static_cast<Channel>(channel), scope, effect);
        }
    }
}

}  // namespace

void read_effects(Node table, TagKind kind, Theme& theme) {
    Vocabulary& vocabulary = theme.vocabulary;
    const bool loops = kind == TagKind::effect;
    SignatureTable& signatures = loops                       ? vocabulary.tags
                                 : kind == TagKind::entrance ? vocabulary.entrances
                                                             : vocabulary.exits;
    for (const auto& [key, value] : read_mapping(table, "a table of effects")) {
        const Signature* known = signatures.find(key.text());
        const bool redefines = known != nullptr && known->kind == kind;
        if (!redefines && !check_new_name(key, loops && vocabulary.is_taken(key.text()))) continue;
        if (!redefines && theme.effects.size() == most_effects) {
            key.error("limit", fmt::format("this is more than the limit of {} effects", most_effects),
                      "Give one effect parameters, in place of many that are alike.");
            return;
        }
        if (!redefines) {
            Signature signature{fold(key.text()), kind, static_cast<std::uint16_t>(theme.effects.size())};
            if (!loops) signature.parameters.push_back({"duration", 0.25, 0, 10});
            theme.effects.push_back({std::move(signature)});
        }
        Effect& effect = redefines ? theme.effects[known->effect] : theme.effects.back();
        read_effect(value, effect);
        signatures.define(effect.signature);
    }
}

void read_still_styles(Node table, Theme& theme, AssetList& assets) {
    const std::vector<Node> entries = table.kind() == Node::Kind::mapping ? table.children() : std::vector<Node>{};
    for (std::size_t i = 0; i < entries.size(); i += 2) {
        const Signature* signature = theme.vocabulary.tags.find(entries[i].text());
        const auto still = find_value(entries[i + 1], "still");
        if (still && signature != nullptr && signature->kind == TagKind::effect) {
            theme.effects[signature->effect].still = read_style(*still, theme.vocabulary, assets);
        }
    }
}

void read_named_styles(Node table, Theme& theme, AssetList& assets) {
    Vocabulary& vocabulary = theme.vocabulary;
    for (const auto& [key, value] : read_mapping(table, "`styles`")) {
        std::vector<Tag> style = read_style(value, vocabulary, assets);
        if (const auto known = vocabulary.style_names.find(key.text())) {
            vocabulary.styles[*known] = std::move(style);
        } else if (check_new_name(key, vocabulary.is_taken(key.text()))) {
            vocabulary.style_names.add(key.text());
            vocabulary.styles.push_back(std::move(style));
        }
    }
}

std::vector<Tag> read_style(Node node, const Vocabulary& vocabulary, AssetList& assets) {
    const std::string_view text = read_text(node, "a style").value_or("");
    const bool bare = is_tag_name(text);
    std::vector<Fault> faults;
    std::vector<Tag> style = parse_style(bare ? fmt::format("[{}]", text) : text, vocabulary, faults);
    node.report(std::move(faults), bare ? -1 : 0);
    if (style.size() > limits::nesting) {
        node.error("limit", fmt::format("this style has more than the limit of {} tags", limits::nesting),
                   "Use fewer.");
        style.clear();
    }
    for (const Tag& tag : style) assets.add(tag, node);
    return style;
}

}  // namespace katari
