#pragma once

#include "script/yaml/collisions.hpp"

namespace katari {

/// Whether the bracket at `at` opens a list or a mapping, rather than a tag or a value of markup.
bool opens_collection(std::string_view text, std::size_t at, Slot slot);

/// Searches the `[…]` or `{…}` at `at`, and gives the offset after it. Where it cannot follow the
/// brackets it gives nothing, and leaves the fault for YAML to find.
std::optional<std::size_t> search_flow(std::string_view text, std::size_t at, Slot slot, const Dialect& dialect,
                                       std::vector<Collision>& found);

}  // namespace katari
