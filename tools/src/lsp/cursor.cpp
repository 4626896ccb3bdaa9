#include "lsp/cursor.hpp"

#include <map>

#include "base/names.hpp"
#include "base/unicode.hpp"
#include "script/steps/step_table.hpp"
#include "script/yaml/lines.hpp"

namespace katari {
namespace {

using Wants = Cursor::Wants;
constexpr std::size_t npos = std::string_view::npos;

/// One `key: value` of a YAML mapping. The key is folded, and both are empty if there is none.
struct Entry {
    std::string key;
    std::string_view value;
};

/// Where a row's content starts, after any dashes.
std::size_t content_of(std::string_view row) {
    std::size_t at = skip_blanks(row, 0);
    while (starts_item(row, at)) at = skip_blanks(row, at + 1);
    return at;
}

bool has_dash(std::string_view row) {
    return starts_item(row, skip_blanks(row, 0));
}

Entry entry_at(std::string_view text) {
    if (text.starts_with('#')) return {};
    if (text.starts_with('{')) text.remove_prefix(1);
    const std::size_t colon = std::min(text.find(':'), text.find("："));
    if (colon == npos) return {};
    const std::string_view rest = text.substr(colon + 1);
    return {fold(trim(text.substr(0, colon))), trim(rest.substr(0, rest.find_first_of(",}")))};
}

/// Whether `key` can only go with another that says what the step or option is.
bool is_detail(const std::string& key) {
    if (key == "text") return false;
    return key.empty() || key == guard_key().key || (kind_of_key(key) && !step_words().find(key));
}

/// The entry that says what a step is, in whatever order they are written.
Entry head_among(const std::vector<Entry>& entries) {
    if (entries.empty()) return {};
    const auto head = std::ranges::find_if(entries, [](const Entry& entry) { return !is_detail(entry.key); });
    return head != entries.end() ? *head : entries.front();
}

bool takes_list(std::string_view key) {
    const std::optional<ValueKind> kind = kind_of_key(fold(key));
    return kind == ValueKind::steps || kind == ValueKind::options;
}

/// The names that a value of `kind` is one of. Nothing if it is not a name that an editor could offer.
std::optional<Wants> names_for(ValueKind kind) {
    using enum ValueKind;
    switch (kind) {
        case word:
        case spot: return Wants::word;
        case condition:
        case assignment:
        case variable: return Wants::variable;
        case scene: return Wants::scene;
        case option_id: return Wants::option;
        case face: return Wants::face;
        case figure: return Wants::figure;
        case backdrop: return Wants::image;
        case sound:
        case track: return Wants::sound;
        case nothing:
        case markup:
        case ending:
        case name:
        case number:
        case boolean:
        case color:
        case steps:
        case options: break;
    }
    return std::nullopt;
}

/// The kind of name that the value of `key` is, whether in a step or in the story's header.
std::optional<Wants> names_after(const std::string& key) {
    static const std::map<std::string, Wants> outside_steps{
        {"start", Wants::scene}, {"body", Wants::image}, {"image", Wants::image}, {"font", Wants::font}};
    if (const std::optional<ValueKind> kind = kind_of_key(key)) return names_for(*kind);
    const auto found = outside_steps.find(key);
    return found != outside_steps.end() ? std::optional(found->second) : std::nullopt;
}

/// The entries of the step that row `number` belongs to, when that is written with a key to a row.
std::vector<Entry> block_entries(const EditorText& text, std::size_t number) {
    const std::size_t indent = content_of(text.row(number));
    const auto is_outside = [&](std::string_view row) {
        return !trim(row).empty() && !trim(row).starts_with('#') &&
               (content_of(row) < indent || (content_of(row) == indent && has_dash(row)));
    };
    while (number > 0 && !is_outside(text.row(number))) --number;
    if (!has_dash(text.row(number))) return {};
    std::vector<Entry> entries{entry_at(text.row(number).substr(content_of(text.row(number))))};
    while (++number < text.rows() && !is_outside(text.row(number))) {
        if (content_of(text.row(number)) == indent) entries.push_back(entry_at(text.row(number).substr(indent)));
    }
    return entries;
}

/// The entries of the `{...}` that `text` starts with.
std::vector<Entry> flow_entries(std::string_view text) {
    std::vector<Entry> entries;
    for (std::size_t at = 0; at != npos && text[at] != '}'; at = text.find_first_of(",}", at + 1))
        entries.push_back(entry_at(text.substr(at + 1, text.find_first_of(",}", at + 1) - at - 1)));
    return entries;
}

/// The byte after the quoted text that opens at `at`. Two quotes together stand for one inside it.
std::size_t end_of_quoted(std::string_view row, std::size_t at) {
    const char quote = row[at];
    while (at < row.size() && row[at] == quote) at = std::min(row.find(quote, at + 1), row.size()) + 1;
    return at;
}

/// How far a row has gone into YAML's brackets.
struct Nesting {
    std::vector<std::size_t> openers;  ///< Where each bracket that is still open is.
    std::size_t entry = 0;             ///< Where the innermost one's last entry starts.
    std::size_t colon = npos;          ///< The colon after that entry's key, if it has been typed.
};

Nesting nesting_of(std::string_view row) {
    Nesting nesting{.entry = content_of(row)};
    auto& [openers, entry, colon] = nesting;
    for (std::size_t at = entry; at < row.size(); ++at) {
        const bool starts_value = at == (colon == npos ? entry : skip_blanks(row, colon + 1));
        // Any other bracket is markup that has not been quoted yet.
        const bool opens =
            starts_value &&
            (colon == npos ? row[at] == '{' : row[at] == '[' && takes_list(row.substr(entry, colon - entry)));
        if (opens || (row[at] == ',' && !openers.empty())) {
            if (opens) openers.push_back(at);
            entry = skip_blanks(row, at + 1);
            colon = npos;
        } else if (starts_value && (row[at] == '\'' || row[at] == '"')) {
            at = end_of_quoted(row, at) - 1;
        } else if (!openers.empty() && row[at] == (row[openers.back()] == '{' ? '}' : ']')) {
            openers.pop_back();
        } else if (colon == npos && row.substr(at).starts_with(": ")) {
            colon = at;
        }
    }
    return nesting;
}

/// The key that `text` ends with, such as `choice` in `- {choice:`. Empty if it does not end with a colon.
std::string last_key_in(std::string_view text) {
    if (!text.ends_with(':')) return {};
    text.remove_suffix(1);
    return fold(text.substr(text.find_last_of(" {[,") + 1));
}

/// Finds the step around the cursor, and then whether the cursor is in a key, a value, markup or an expression.
class CursorReader {
public:
    CursorReader(const EditorText& text, std::size_t number, std::size_t byte)
        : row_(text.row(number)), before_(row_.substr(0, byte)), nesting_(nesting_of(before_)) {
        if (nesting_.openers.empty()) {
            head_ = head_among(block_entries(text, number));
            is_first_ = has_dash(row_);
            return;
        }
        const std::size_t opener = nesting_.openers.back();
        const bool in_list = row_[opener] == '[';
        // In a list, each item is a step of its own, so read from the bracket or comma before this one.
        head_ = head_among(flow_entries(row_.substr(in_list ? nesting_.entry - 1 : opener)));
        is_first_ = in_list || skip_blanks(before_, opener + 1) == nesting_.entry;
    }

    Cursor read() const {
        const auto& [openers, start, colon] = nesting_;
        const std::string_view list = openers.empty() ? "" : trim(before_.substr(0, openers.back()));
        if (colon == npos && kind_of_key(last_key_in(list)) == ValueKind::options)
            return in_markup(start).value_or(Cursor{});
        if (colon != npos)
            return in_value(fold(trim(before_.substr(start, colon - start))), skip_blanks(before_, colon + 1));
        Wants wants = head_.key.empty() ? Wants::nothing : Wants::key;
        if (is_first_) wants = Wants::step;
        return in_markup(start).value_or(name(wants, start, ":,}", head_.key));
    }

private:
    /// A cursor in a name that runs from `start` to the first of `enders` after the cursor.
    Cursor name(Wants wants, std::size_t start, std::string_view enders, std::string key = {}) const {
        const std::size_t end =
            std::max(before_.size(),
                     drop_blanks(row_, start, std::min(row_.find_first_of(enders, before_.size()), row_.size())));
        const bool about_a_figure = kind_of_key(head_.key) == ValueKind::figure;
        return {wants,
                std::min(start, end),
                end,
                std::move(key),
                std::string(about_a_figure ? head_.value : head_.key),
                std::string(head_.value)};
    }

    Cursor in_value(const std::string& key, std::size_t start) const {
        const std::optional<Wants> wants = names_after(key);
        if (!wants) return in_markup(start).value_or(Cursor{});
        if (wants == Wants::variable) return in_expression(start);
        if (before_.find_first_of("'\"", start) == start) return name(*wants, start + 1, before_.substr(start, 1), key);
        return name(*wants, start, nesting_.openers.empty() ? "#" : ",}]", key);
    }

    Cursor in_expression(std::size_t from) const {
        const std::size_t quote = before_.find_last_of("\"'");
        if (quote != npos && quote > from && before_.substr(0, quote).ends_with("visits("))
            return name(Wants::scene, quote + 1, "\"'");
        if (quote != npos && quote > from && before_.substr(0, quote).ends_with("picked("))
            return name(Wants::option, quote + 1, "\"'");
        std::size_t start = before_.size();
        while (start > from && is_name_character(character_before(before_, start)))
            start = start_of_character(before_, start - 1);
        return name(Wants::variable, start, " +-*/%=!<>(),}]'\"");
    }

    /// Nothing unless the cursor is in a `[tag]` or a `{value}` that opens at or after `from`.
    std::optional<Cursor> in_markup(std::size_t from) const {
        const std::size_t opener = before_.find_last_of("[]{}");
        if (opener == npos || opener < from || before_[opener] == ']' || before_[opener] == '}' ||
            character_before(before_, opener) == '\\')
            return std::nullopt;
        if (before_[opener] == '{') return in_expression(opener + 1);
        const std::size_t space = before_.find(' ', opener);
        if (space == npos)
            return name(Wants::tag, opener + (character_at(before_, opener + 1) == '/' ? 2 : 1), " ]'\"");
        static const std::map<std::string, Wants> kinds{{"face", Wants::face},        {"sound", Wants::sound},
                                                        {"icon", Wants::image},       {"font", Wants::font},
                                                        {"if", Wants::variable},      {"plural", Wants::variable},
                                                        {"ordinal", Wants::variable}, {"gender", Wants::variable},
                                                        {"enter", Wants::word},       {"exit", Wants::word}};
        const auto kind = kinds.find(fold(before_.substr(opener + 1, space - opener - 1)));
        if (kind == kinds.end()) return Cursor{};
        return kind->second == Wants::variable ? in_expression(space)
                                               : name(kind->second, space + 1, "]'\"", kind->first);
    }

    std::string_view row_;
    std::string_view before_;  ///< The row up to the cursor.
    Nesting nesting_;
    Entry head_;
    bool is_first_ = false;  ///< The cursor is in the first entry of its step.
};

}  // namespace

Cursor read_cursor(const EditorText& text, std::size_t row, std::size_t byte) {
    return CursorReader(text, row, byte).read();
}

}  // namespace katari
