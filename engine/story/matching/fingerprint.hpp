#pragma once

#include "story/story.hpp"

/// A fingerprint is a short hash of what a step says or does. It leaves out the names of speakers and variables, so
/// that renaming those changes none. Saves hold fingerprints, so these recipes can never change.
namespace katari {

inline constexpr unsigned fingerprint_bits = 30;

constexpr std::uint32_t to_fingerprint(std::uint64_t hash) {
    return static_cast<std::uint32_t>(hash % (1U << fingerprint_bits));
}

/// Of its text without markup.
std::uint32_t fingerprint_of(const Markup& text);
/// Of its constants, and of the signs in `source`, from which it was parsed.
std::uint32_t fingerprint_of(const Expression& expression, std::string_view source);

/// Completes the steps of a compiled scene, all but whose expressions have yet to get their fingerprints.
/// `story` has only its names so far.
void add_fingerprints(const Story& story, std::string_view name, Scene& scene);

/// Calls to one scene, choices with the same options and like assignments are told apart by their contexts: half of one
/// is from the line written before the step, and half from the line after. A call's fingerprint is its context.
std::array<std::uint32_t, 2> sides_of(std::uint32_t context);
/// 0, 1 or 2.
int sides_in_common(std::uint32_t context, std::uint32_t other);
/// Whether there is a line on that side, 0 or 1, and not the edge of the scene.
bool has_side(std::uint32_t context, std::size_t side);
/// Whether the call with this fingerprint is the last before the line with that one.
bool is_call_before(std::uint32_t call, std::uint32_t line);

/// An option's outcome has two halves too: one from the first thing that its own steps show or lead to, and one from
/// their first assignment. It has been replaced if it has changed and neither of those is left.
bool is_outcome_replaced(std::uint32_t outcome, std::uint32_t other);

/// Whether the keys of two `Set` steps are for the same `lasting` variable.
bool is_same_variable(std::uint64_t lasting_key, std::uint64_t other_key);

/// Whether making the same picks again gives the same result: it reads neither chance nor a `lasting` variable.
bool is_repeatable(const Story& story, const Expression& expression);

}  // namespace katari
