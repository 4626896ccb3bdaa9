#pragma once

#include "story/translation.hpp"

/// Tells, from an expression's form alone, whether it could stop the story with an error. A text or an assignment that
/// cannot fail need not be evaluated, so the values that it reads need not be followed.
namespace katari {

/// The value of a term that is a number, or a negated one.
std::optional<double> constant_number(const Expression& expression, std::uint32_t term);

/// Whether it might divide by zero, draw from an empty range, or pass the limit on numbers or on text. Adding a
/// constant of up to 10^9 does not count: it would take a million rounds to pass the limit.
bool may_fail(const Expression& expression);
/// Whether any expression in the text may fail.
bool may_fail(const Markup& markup);

/// The expression that a mark inserts, or that picks its branch. Null for any other mark.
const Expression* expression_of(const Mark& mark);

/// The texts that a step is sure to show, so with its speaker's name but not its options.
std::vector<const Markup*> texts_shown(const Story& story, const Step& step);

}  // namespace katari
