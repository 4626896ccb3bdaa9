#pragma once

#include <memory>
#include <optional>
#include <span>

#include "base/diagnostic.hpp"

namespace katari {

/// One YAML document as a flat array, each node followed by all that it holds. Scalars keep their
/// spelling: nothing is turned into a null, a number or a truth value. It needs nothing of its source.
struct YamlTree {
    enum class Kind : std::uint16_t { nothing, text, list, mapping };

    /// It is stored byte for byte, so it has no padding.
    struct Entry {
        Kind kind = Kind::nothing;
        std::uint16_t opener = 0;  ///< Of a text, its first byte in the source.
        std::uint32_t offset = 0;
        std::uint32_t end = 0;  ///< The next node that is not inside this one.
        std::uint32_t text_start = 0;
        std::uint32_t text_size = 0;
        Position position;
    };

    std::span<const Entry> nodes;       ///< Never empty.
    std::string_view texts;             ///< Every scalar's text, end to end.
    std::shared_ptr<const void> owner;  ///< Keeps alive the memory that `nodes` and `texts` point into.
    /// If there is one, the tree holds only what came before it.
    std::optional<Fault> fault;
};

YamlTree parse_yaml(std::string_view source);

}  // namespace katari
