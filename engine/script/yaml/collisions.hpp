#pragma once

#include "script/yaml/grammar.hpp"
#include "script/yaml/source_text.hpp"

namespace katari {

/// A place where YAML would misread or refuse what an author wrote, and the edits that make it read
/// as it was meant.
struct Collision {
    enum class Remedy : std::uint8_t {
        certain,  ///< `check --fix` may write it.
        guessed,  ///< Only to let loading go on and find other faults.
        silent,   ///< Like `guessed`, but not reported, since the line's real fault is reported later.
        none,     ///< The file cannot be parsed.
    };

    Fault fault;
    std::vector<Edit> edits;
    Remedy remedy = Remedy::certain;
};

/// Walks `text` as a story's author sees it, before YAML does. `root` is what the file holds.
std::vector<Collision> find_collisions(std::string_view text, Slot root, const Dialect& dialect);

}  // namespace katari
