#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/diagnostic.hpp"

namespace katari {

/// One YAML document as a flat array, each node followed by all that it holds. Scalars keep their
/// spelling: nothing is turned into a null, a number or a truth value.
struct YamlTree {
    enum class Kind : std::uint8_t { nothing, text, list, mapping };

    struct Entry {
        Kind kind = Kind::nothing;
        std::uint32_t offset = 0;
        std::uint32_t end = 0;  ///< The next node that is not inside this one.
        std::uint32_t text_start = 0;
        std::uint32_t text_size = 0;
    };

    std::vector<Entry> nodes;  ///< Never empty.
    std::string texts;
    /// If there is one, the tree holds only what came before it.
    std::optional<Fault> fault;
};

YamlTree parse_yaml(std::string_view source);

}  // namespace katari
