#pragma once

#include "save/json_values.hpp"
#include "story/matching/anchor.hpp"

namespace katari {

StoredJson store_anchor(const Anchor& anchor);
/// Throws `Error`.
Anchor restore_anchor(const StoredJson& stored);

}  // namespace katari
