#include "base/names.hpp"

#include <algorithm>
#include <mutex>
#include <numeric>

#include <fmt/format.h>

#include "base/unicode.hpp"

namespace katari {
namespace {

/// Insertions, deletions, replacements and swaps of neighbours that turn `a` into `b`.
std::size_t edit_distance(std::u32string_view a, std::u32string_view b) {
    std::vector<std::size_t> older(b.size() + 1);
    std::vector<std::size_t> last(b.size() + 1);
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        older.swap(last);
        last.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            const bool swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
            if (swapped) row[j] = std::min(row[j], older[j - 2] + 1);
        }
    }
    return row.back();
}

/// A text as `is_correction` compares it, without its spaces and punctuation.
struct Spelling {
    explicit Spelling(std::string_view text) {
        const std::u32string all = U' ' + to_utf32(text) + U' ';
        for (std::size_t at = 1; at + 1 < all.size(); ++at) {
            const bool stands_alone = !is_letter(all[at - 1]) && !is_letter(all[at + 1]) && is_space(all[at - 1]);
            if (is_digit(all[at]) || (is_letter(all[at]) && (stands_alone || is_wide(all[at])))) {
                labels += all[at];
            } else if (is_letter(all[at])) {
                letters += all[at];
            }
        }
    }

    std::u32string letters;  ///< The part in which a typo is forgiven.
    /// The part that must match exactly: digits, one-letter words, and Chinese and Japanese characters, each of which
    /// can be a word.
    std::u32string labels;
};

/// Up to this many names, a misspelling is compared with each.
constexpr std::size_t most_names_scanned = 100;
constexpr std::size_t longest_name = 100;

/// `name`, and each way of leaving one character out of it. Two names that are one typo apart share one of these.
std::vector<std::u32string> shortenings_of(const std::u32string& name) {
    std::vector<std::u32string> all{name};
    for (std::size_t at = 0; at < name.size() && name.size() <= longest_name; ++at)
        all.push_back(std::u32string(name).erase(at, 1));
    return all;
}

}  // namespace

/// It keeps the time to report many misspellings in step with their number, whatever the size of the table.
struct NameTable::NearIndex {
    std::once_flag filling;
    std::unordered_multimap<std::u32string, std::size_t> by_shortening;
};

bool is_correction(std::string_view before, std::string_view after) {
    constexpr std::size_t letters_for_each_typo = 7;
    constexpr std::size_t most_typos = 2;
    const Spelling old_spelling(before);
    const Spelling new_spelling(after);
    const std::size_t length = std::max(old_spelling.letters.size(), new_spelling.letters.size());
    if (old_spelling.labels != new_spelling.labels || length + old_spelling.labels.size() == 0) return false;
    return edit_distance(old_spelling.letters, new_spelling.letters) <=
           std::min(most_typos, length / letters_for_each_typo);
}

NameTable::NameTable(std::initializer_list<std::string_view> names) {
    for (const std::string_view name : names) add(name);
}

bool NameTable::add(std::string_view name) {
    const bool added = indices_.try_emplace(fold(name), spellings_.size()).second;
    if (added) spellings_.emplace_back(name);
    if (added && size() > most_names_scanned) near_index_ = std::make_shared<NearIndex>();
    return added;
}

std::optional<std::size_t> NameTable::find(std::string_view name) const {
    const auto found = indices_.find(fold(name));
    return found == indices_.end() ? std::nullopt : std::optional(found->second);
}

std::vector<std::size_t> NameTable::candidates_for(const std::u32string& wanted) const {
    std::vector<std::size_t> candidates;
    if (!near_index_) {
        candidates.resize(size());
        std::iota(candidates.begin(), candidates.end(), 0);
        return candidates;
    }
    std::call_once(near_index_->filling, [this] {
        for (const auto& [folded, index] : indices_) {
            for (std::u32string& shortening : shortenings_of(to_utf32(folded)))
                near_index_->by_shortening.emplace(std::move(shortening), index);
        }
    });
    for (const std::u32string& shortening : shortenings_of(wanted)) {
        const auto [first, end] = near_index_->by_shortening.equal_range(shortening);
        for (auto found = first; found != end; ++found) candidates.push_back(found->second);
    }
    std::ranges::sort(candidates);
    return candidates;
}

std::optional<std::string> NameTable::nearest(std::string_view name) const {
    const std::u32string wanted = to_utf32(fold(name));
    if (wanted.size() > longest_name) return std::nullopt;

    std::size_t best_distance = std::max<std::size_t>(1, (wanted.size() + 1) / 3) + 1;
    std::optional<std::string> best;
    for (const std::size_t index : candidates_for(wanted)) {
        const std::string& spelling = spellings_[index];
        const std::u32string candidate = to_utf32(fold(spelling));
        if (candidate.size() >= wanted.size() + best_distance) continue;
        const std::size_t distance = edit_distance(wanted, candidate);
        if (distance >= best_distance || distance >= std::max(wanted.size(), candidate.size())) continue;
        best_distance = distance;
        best = spelling;
        if (distance <= 1) break;
    }
    return best;
}

std::string NameTable::suggest(std::string_view name, std::string_view otherwise) const {
    const auto closest = nearest(name);
    return closest ? fmt::format("Did you mean {}?", code_span(*closest)) : std::string(otherwise);
}

std::string NameTable::listed() const {
    constexpr std::size_t most_listed = 16;
    std::string list;
    for (std::size_t i = 0; i < std::min(size(), most_listed); ++i) {
        if (i > 0) list += i + 1 == size() ? " or " : ", ";
        list += code_span(spellings_[i]);
    }
    return size() > most_listed ? fmt::format("{} and {} more", list, size() - most_listed) : list;
}

std::vector<std::string> split_list(std::string_view list) {
    std::vector<std::string> names;
    for (std::size_t start = 0; start < list.size();) {
        const std::size_t end = std::min(list.find(',', start), list.size());
        if (const std::string_view name = trim(list.substr(start, end - start)); !name.empty()) {
            names.emplace_back(name);
        }
        start = end + 1;
    }
    return names;
}

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string code_span(std::string_view text) {
    constexpr std::size_t most_characters = 60;
    std::size_t end = 0;
    for (std::size_t count = 0; count < most_characters && end < text.size() && text[end] != '\n'; ++count) {
        next_character(text, end);
    }
    return fmt::format("`{}{}`", text.substr(0, end), end < text.size() ? "…" : "");
}

}  // namespace katari
