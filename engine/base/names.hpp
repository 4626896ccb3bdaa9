#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace katari {

/// Numbers names in the order they are added, ignoring letter case and Unicode composition.
class NameTable {
public:
    NameTable() = default;
    NameTable(std::initializer_list<std::string_view> names);

    /// False if the name is already there.
    bool add(std::string_view name);
    std::optional<std::size_t> find(std::string_view name) const;

    /// The name that `name` is most likely a misspelling of, if any is close.
    std::optional<std::string> nearest(std::string_view name) const;
    /// "Did you mean `x`?" for the nearest name, or else `otherwise`.
    std::string suggest(std::string_view name, std::string_view otherwise) const;
    /// The names for a message: "`a`, `b` or `c`".
    std::string listed() const;

    std::size_t size() const { return spellings_.size(); }
    const std::string& operator[](std::size_t index) const { return spellings_[index]; }
    std::span<const std::string> spellings() const { return spellings_; }

private:
    struct NearIndex;

    /// The names that are worth comparing with `wanted`, which is folded, in order.
    std::vector<std::size_t> candidates_for(const std::u32string& wanted) const;

    std::shared_ptr<NearIndex> near_index_;  ///< Only a large table has one. It is filled when it is first needed.
    std::vector<std::string> spellings_;
    std::unordered_map<std::string, std::size_t> indices_;
};

/// Whether two folded texts differ only as a typo and its correction would, by a letter or two. A change to a number or
/// a one-letter word never counts, since "Ending 2" and "Route B" are not typos for "Ending 1" and "Route A".
bool is_correction(std::string_view before, std::string_view after);

/// The names in a list such as "Noto Serif, serif".
std::vector<std::string> split_list(std::string_view list);

/// "1 line", or "2 lines".
std::string counted(std::size_t count, std::string_view noun);

/// `text` in backticks for a message, cut short if it is long.
std::string code_span(std::string_view text);

}  // namespace katari
