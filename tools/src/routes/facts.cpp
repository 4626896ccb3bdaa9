#include "routes/facts.hpp"

#include <algorithm>

#include "base/match.hpp"
#include "routes/may_fail.hpp"

namespace katari {
namespace {

constexpr double no_ceiling = std::numeric_limits<double>::infinity();
constexpr std::uint32_t for_ever = std::numeric_limits<std::uint32_t>::max();
/// Operations on sets recurse once for each level.
constexpr std::size_t most_levels = 8000;
constexpr std::size_t most_story_constants = 24;
constexpr std::size_t most_constants_of_a_fact = 100;

bool is_comparison(Operator op) {
    return op == Operator::equal || op == Operator::not_equal || op == Operator::less || op == Operator::less_equal ||
           op == Operator::greater || op == Operator::greater_equal;
}

bool reads_a_fact(const Term& term) {
    return term.op == Operator::variable || term.op == Operator::visits || term.op == Operator::picked;
}

/// Adds the expression's numbers and texts to `constants`, each once, until that holds `most`.
void add_constants(const Expression& expression, std::size_t most, std::vector<Value>& constants) {
    for (std::uint32_t at = 0; at < expression.terms.size() && constants.size() < most; ++at) {
        const Term& term = expression.terms[at];
        const auto number = constant_number(expression, at);
        if (!number && (term.op != Operator::constant || term.type != Type::text)) continue;
        const Value value = number ? *number : expression.constants[term.index];
        if (std::ranges::count(constants, value) == 0) constants.push_back(value);
    }
}

/// The lowest ceiling that the fact read by the term `read` may have, as far as this expression is concerned. `x > 3`
/// needs 4. `x = x + 1` allows any, and gives minus infinity. Any other use needs the exact value.
double ceiling_for(const Expression& expression, std::uint32_t read, bool sets_it) {
    for (const Term& term : expression.terms) {
        const bool compares = is_comparison(term.op);
        const bool raises = term.op == Operator::add && sets_it && &term == &expression.terms.back();
        if ((!compares && !raises) || (term.operands[0] != read && term.operands[1] != read)) continue;
        const auto other = constant_number(expression, term.operands[term.operands[0] == read ? 1 : 0]);
        if (other && compares) return *other + 1;
        if (other && *other >= 0) return -no_ceiling;
    }
    return no_ceiling;
}

}  // namespace

Facts::Facts(const Story& story, const FlowGraph& flow, std::span<const Translation> languages)
    : story_(story), first_visits_(story.scope.initial.size()), first_picked_(first_visits_ + story.scenes.size()) {
    for (const Value& initial : story.scope.initial) facts_.push_back({initial});
    facts_.resize(first_picked_, {0.0});
    facts_.resize(first_picked_ + story.scope.options.size(), {false});
    facts_.push_back({.initial = static_cast<double>(Layout::box), .ceiling = no_ceiling});
    for (const Block& block : std::span(flow.blocks()).subspan(story.scenes.size())) gather(block, languages);
    while (!uses_.empty()) {
        const Use use = uses_.back();
        uses_.pop_back();
        follow(use);
    }
    give_levels();
}

std::size_t Facts::index_of(const Term& term) const {
    if (term.op == Operator::variable) return term.index;
    return term.index + (term.op == Operator::visits ? first_visits_ : first_picked_);
}

std::size_t Facts::taken_index(const step::Option& option) const {
    return option.named ? first_picked_ + *option.named : unnamed_options_.at(&option);
}

/// Notes the expressions of the block's last step: as relevant, or as assignments that may become so.
void Facts::gather(const Block& block, std::span<const Translation> languages) {
    const Step& last = story_.at(block.end());
    for (const Markup* text : texts_shown(story_, last)) gather(*text, block.component, languages);
    const auto note_written = [this](std::size_t variable) {
        if (variable >= story_.first_lasting && std::ranges::count(carried_over_, variable) == 0)
            carried_over_.push_back(variable);
    };
    match(
        last.action,
        [&](const step::JumpUnless& jump) {
            uses_.push_back({&jump.condition, block.component});
        },
        [&](const step::Choose& choice) { gather(choice, block.component, languages); },
        [&](const step::Set& set) {
            const Assignment& assignment = set.assignment;
            std::vector<Use>& list = may_fail(assignment.value) ? uses_ : assignments_[assignment.variable];
            list.push_back({&assignment.value, block.component, assignment.variable});
            note_written(assignment.variable);
        },
        [&](const step::Ask& ask) { note_written(ask.variable); },
        [&](const step::SetLayout&) { facts_[first_picked_ + story_.scope.options.size()].last_component = for_ever; },
        [](const OneOf<step::Jump, step::Goto, step::Call, step::Return, step::End, step::Say> auto&) {},
        [](const step::Direction auto&) {});
}

void Facts::gather(const Markup& text, std::uint32_t component, std::span<const Translation> languages) {
    for (const Translation& language : languages) {
        if (!may_fail(language.text(text))) continue;
        has_chance_ |= language.text(text).varies();
        for (const Mark& mark : language.text(text).marks) {
            if (const Expression* expression = expression_of(mark)) uses_.push_back({expression, component});
        }
    }
}

void Facts::gather(const step::Choose& choice, std::uint32_t component, std::span<const Translation> languages) {
    for (const step::Option& option : choice.options) {
        if (!option.named) {
            unnamed_options_[&option] = facts_.size();
            facts_.push_back({false});
        }
        if (option.once) note_read(taken_index(option), component);
        if (option.condition) uses_.push_back({&*option.condition, component});
        gather(option.text, component, languages);
    }
}

void Facts::note_read(std::size_t fact, std::uint32_t component) {
    facts_[fact].last_component = std::max(facts_[fact].last_component, component);
}

/// Marks each fact that a relevant expression reads, which makes the assignments to that fact relevant in turn.
void Facts::follow(const Use& use) {
    const Expression& expression = *use.expression;
    add_constants(expression, most_story_constants, constants_);
    for (std::uint32_t at = 0; at < expression.terms.size(); ++at) {
        has_chance_ |= expression.terms[at].op == Operator::random;
        if (!reads_a_fact(expression.terms[at])) continue;
        const std::size_t index = index_of(expression.terms[at]);
        note_read(index, use.component);
        Fact& fact = facts_[index];
        fact.ceiling = std::max(fact.ceiling, ceiling_for(expression, at, use.sets == index));
        add_constants(expression, most_constants_of_a_fact, fact.constants);
        if (const auto feeding = assignments_.extract(index))
            uses_.insert(uses_.end(), feeding.mapped().begin(), feeding.mapped().end());
    }
}

/// Facts with many values go on top, where splitting on them is cheap. Flags follow in the order that they are
/// forgotten, which also tends to put those that belong together side by side.
void Facts::give_levels() {
    std::vector<Fact*> read;
    for (Fact& fact : facts_) {
        if (fact.ceiling == -no_ceiling) fact.ceiling = no_ceiling;
        if (fact.last_component > 0) read.push_back(&fact);
    }
    std::ranges::stable_sort(read, {}, [this](const Fact* fact) {
        return std::tuple(fact != &layout(), type_of(fact->initial) == Type::boolean, fact->last_component);
    });
    for (Fact* fact : std::span(read).first(std::min(read.size(), most_levels))) {
        const auto level = static_cast<Level>(by_level_.size());
        fact->level = level;
        by_last_component_.emplace(fact->last_component, level);
        by_level_.push_back(fact);
    }
}

std::optional<Level> Facts::deepest_forgotten(std::uint32_t from, std::uint32_t to) const {
    std::optional<Level> deepest;
    for (auto each = by_last_component_.lower_bound(from); each != by_last_component_.end() && each->first < to; ++each)
        deepest = std::max(deepest.value_or(0), each->second);
    return deepest;
}

}  // namespace katari
