#pragma once

#include "script/yaml/collisions.hpp"

/// What YAML makes of one piece of text, and how to quote it when that is not what was meant.
/// Offsets are into the whole file's `text`.
namespace katari {

/// Where in the file some text lies.
struct Extent {
    std::size_t start = 0;
    std::size_t end = 0;

    std::string_view in(std::string_view text) const { return text.substr(start, end - start); }
};

/// Inside `[…]` or `{…}`, more signs have meanings.
enum class Context : std::uint8_t { block, flow };

/// Where the real comment in `part` of a line starts, or else its end. `slot` is one of the text slots.
std::size_t find_comment(std::string_view text, Extent part, Slot slot);

/// Why YAML would not read `value`, without quotes, as just what it says.
std::optional<Fault> find_misreading(std::string_view text, Extent value, Context context);

/// The edits that make YAML read `value` as its author meant.
std::vector<Edit> quote(std::string_view text, Extent value);
/// `fault`, with the edits that quote `value`. Outside dialogue, `[]` or `{a: 1}` was meant as a list or a table, so
/// `--fix` may not turn that into text.
Collision mended_by_quotes(Fault fault, std::string_view text, Extent value, Slot slot);

/// The offset after the quote that closes the one at `start`, looking no further than `limit`.
std::optional<std::size_t> find_closing_quote(std::string_view text, std::size_t start, std::size_t limit);

/// Looks for backslashes that YAML would take for its own in `quoted`, which includes its quotes.
std::optional<Collision> check_escapes(std::string_view text, Extent quoted, const Dialect& dialect);

struct Key {
    std::string_view name;
    std::size_t value = 0;  ///< After the colon.
};

/// The `key:` that `part` of a line starts with.
std::optional<Key> find_key(std::string_view text, Extent part, Context context);

}  // namespace katari
