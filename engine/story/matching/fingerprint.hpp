#pragma once

#include "story/story.hpp"

/// A fingerprint is a short hash of what a step says or does. It leaves out the names of speakers and variables, so
/// that renaming those changes none. Saves hold fingerprints, so these recipes can never change.
namespace katari {

inline constexpr unsigned fingerprint_bits = 30;

constexpr std::uint32_t to_fingerprint(std::uint64_t hash) {
    return static_cast<std::uint32_t>(hash % (1U << fingerprint_bits));
}

/// Hashes the text without its markup.
std::uint32_t fingerprint_of(const Markup& text);
/// Hashes the expression's constants, and the operators in `source`, from which it was parsed.
std::uint32_t fingerprint_of(const Expression& expression, std::string_view source);

/// Gives the steps of a newly compiled scene their fingerprints, contexts, outcomes and lasting keys. Assignments and
/// conditions have their fingerprints already. `story` has only its names so far.
void add_fingerprints(const Story& story, std::string_view name, Scene& scene);

/// A *context* tells apart calls to one scene, choices with the same options, and like assignments. It has two *sides*:
/// side 0 is from the line written before the step, and side 1 from the line after. A call's fingerprint is its
/// context. This splits a context into its sides.
std::array<std::uint32_t, 2> sides_of(std::uint32_t context);
/// How many of the two sides are equal.
int sides_in_common(std::uint32_t context, std::uint32_t other);
/// Whether there is a line on that side, 0 or 1, and not the edge of the scene.
bool has_side(std::uint32_t context, std::size_t side);
/// Whether the call with this fingerprint is the last before the line with that one.
bool is_call_before(std::uint32_t call, std::uint32_t line);

/// An option's *outcome* has two sides too: one from the first thing that its own steps show or lead to, and one from
/// their first assignment. It has been replaced if it has changed and neither side is left.
bool is_outcome_replaced(std::uint32_t outcome, std::uint32_t other);

/// Whether the keys of two `Set` steps are for the same `lasting` variable.
bool is_same_variable(std::uint64_t lasting_key, std::uint64_t other_key);

/// Whether making the same picks again gives the same result: it reads neither chance nor a `lasting` variable.
bool is_repeatable(const Story& story, const Expression& expression);

}  // namespace katari
