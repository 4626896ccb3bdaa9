#include "story/matching/fingerprint.hpp"

#include <algorithm>
#include <unordered_map>

#include "base/hash.hpp"
#include "base/unicode.hpp"
#include "story/matching/identity.hpp"
#include "story/step_queries.hpp"

namespace katari {
namespace {

/// The part of a lasting key that names the variable. The rest tells its steps apart.
constexpr std::uint64_t variable_mask = 0xFFFFFFFF00000000;

constexpr std::uint32_t after_mask = (1U << (fingerprint_bits / 2)) - 1;

std::uint32_t context_between(std::uint64_t before, std::uint64_t after) {
    return (to_fingerprint(before) & ~after_mask) | (to_fingerprint(after) & after_mask);
}

void add_contexts(Scene& scene) {
    std::vector<Step*> calls;
    std::vector<std::uint32_t*> contexts;
    std::uint32_t line_before = 0;
    const auto reach_line = [&](std::uint32_t line_after) {
        for (std::uint32_t* context : contexts) *context = context_between(line_before, line_after);
        // Of several calls with no line between, each is known by how far it is from either line.
        for (std::size_t nth = 0; nth < calls.size(); ++nth)
            calls[nth]->fingerprint =
                context_between(combine(line_before, nth), combine(line_after, calls.size() - nth));
        calls.clear();
        contexts.clear();
        line_before = line_after;
    };
    for (Step& step : scene.steps) {
        if (std::holds_alternative<step::Call>(step.action)) calls.push_back(&step);
        if (auto* choice = std::get_if<step::Choose>(&step.action)) contexts.push_back(&choice->context);
        if (auto* set = std::get_if<step::Set>(&step.action)) contexts.push_back(&set->context);
        if (std::holds_alternative<step::Say>(step.action)) reach_line(step.fingerprint);
    }
    reach_line(0);
}

std::uint32_t outcome_of(const Story& story, std::span<const Step> steps) {
    std::uint64_t shown = 0;
    std::uint64_t assigned = 0;
    for (const Step& step : steps) {
        if (const auto* set = std::get_if<step::Set>(&step.action)) {
            if (assigned == 0)
                assigned = stable_hash(fold(story.scope.variables[set->assignment.variable]), step.fingerprint);
        } else if (shown == 0 && !std::holds_alternative<step::JumpUnless>(step.action)) {
            const auto entered = scene_entered(step);
            shown = entered ? stable_hash(fold(story.scope.scenes[*entered])) : step.fingerprint;
        }
    }
    return context_between(shown, assigned);
}

void add_outcomes(const Story& story, Scene& scene) {
    for (Step& step : scene.steps) {
        auto* choice = std::get_if<step::Choose>(&step.action);
        if (choice == nullptr) continue;
        std::size_t end = choice->after;
        for (auto option = choice->options.rbegin(); option != choice->options.rend(); ++option) {
            const std::size_t first = option->target;
            option->outcome = outcome_of(story, std::span(scene.steps).subspan(first, end - first));
            end = first;
        }
    }
}

void add_lasting_keys(const Story& story, std::uint64_t scene_name, Scene& scene) {
    std::unordered_map<std::uint64_t, std::uint32_t> repeats;
    for (Step& step : scene.steps) {
        auto* set = std::get_if<step::Set>(&step.action);
        if (set == nullptr || set->assignment.variable < story.first_lasting) continue;
        const std::uint64_t variable = stable_hash(fold(story.scope.variables[set->assignment.variable]));
        const std::uint64_t content = combine(combine(scene_name, variable), step.fingerprint);
        set->lasting_key = (variable & variable_mask) | (combine(content, repeats[content]++) & ~variable_mask);
    }
}

}  // namespace

std::uint32_t fingerprint_of(const Markup& text) {
    return to_fingerprint(stable_hash(text.text));
}

std::uint32_t fingerprint_of(const Expression& expression, std::string_view source) {
    std::string kept;
    for (const char byte : source) {
        if (std::string_view("+-*/%<>=!").find(byte) != std::string_view::npos) kept += byte;
    }
    for (const Value& constant : expression.constants) kept += ' ' + to_string(constant);
    return to_fingerprint(stable_hash(kept));
}

void add_fingerprints(const Story& story, std::string_view name, Scene& scene) {
    for (Step& step : scene.steps) {
        step.fingerprint = match(
            step.action,  //
            [](const step::Say& say) { return fingerprint_of(say.text); },
            [](const step::Choose& choice) { return to_fingerprint(words_of(choice)); },
            [](const step::Ask& ask) { return fingerprint_of(ask.prompt); },
            [](const step::End& end) { return end.name ? to_fingerprint(stable_hash(*end.name)) : 0; },
            // The compiler has made these from their source text.
            [&](const OneOf<step::Set, step::JumpUnless> auto&) { return step.fingerprint; },
            // A call gets its context, below. The journal records none of the others.
            [](const OneOf<step::Call, step::Jump, step::Goto, step::Return> auto&) { return 0U; },
            [](const step::Direction auto&) { return 0U; });
    }
    add_contexts(scene);
    add_outcomes(story, scene);
    add_lasting_keys(story, stable_hash(fold(name)), scene);
}

std::array<std::uint32_t, 2> sides_of(std::uint32_t context) {
    return {context | after_mask, context & after_mask};
}

int sides_in_common(std::uint32_t context, std::uint32_t other) {
    return int{sides_of(context)[0] == sides_of(other)[0]} + int{sides_of(context)[1] == sides_of(other)[1]};
}

bool has_side(std::uint32_t context, std::size_t side) {
    return sides_of(context).at(side) != sides_of(0).at(side);
}

bool is_outcome_replaced(std::uint32_t outcome, std::uint32_t other) {
    const auto keeps = [&](std::size_t side) {
        return has_side(outcome, side) && sides_of(outcome)[side] == sides_of(other)[side];
    };
    return outcome != other && !keeps(0) && !keeps(1);
}

bool is_call_before(std::uint32_t call, std::uint32_t line) {
    return sides_of(call)[1] == sides_of(context_between(0, combine(line, 1)))[1];
}

bool is_same_variable(std::uint64_t lasting_key, std::uint64_t other_key) {
    return (lasting_key & variable_mask) == (other_key & variable_mask);
}

bool is_repeatable(const Story& story, const Expression& expression) {
    return std::ranges::none_of(expression.terms, [&](const Term& term) {
        return term.op == Operator::random || (term.op == Operator::variable && term.index >= story.first_lasting);
    });
}

}  // namespace katari
