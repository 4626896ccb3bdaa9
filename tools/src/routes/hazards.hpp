#pragma once

#include "story/translation.hpp"

namespace katari {

/// Which of a story's expressions could stop it. Those that cannot need not be followed.

/// The value of a term that is a number, or a negated one.
std::optional<double> constant_number(const Expression& expression, std::uint32_t term);

/// Adding a modest constant does not count: it would take a million rounds to pass the limit.
bool may_fail(const Expression& expression);
bool may_fail(const Markup& markup);

/// The expression of a value or a set of branches; null for any other mark.
const Expression* expression_of(const Mark& mark);

/// The texts that a step shows, apart from its options'.
std::array<const Markup*, 2> texts_of(const Story& story, const Step& step);

}  // namespace katari
