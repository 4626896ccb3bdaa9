#include "lsp/cursor.hpp"

#include <map>

#include "base/names.hpp"
#include "base/unicode.hpp"
#include "script/lines.hpp"

namespace katari {
namespace {

using Wants = Cursor::Wants;
constexpr std::size_t nowhere = std::string_view::npos;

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
    if (colon == nowhere) return {};
    const std::string_view rest = text.substr(colon + 1);
    return {fold(trim(text.substr(0, colon))), trim(rest.substr(0, rest.find_first_of(",}")))};
}

/// The entry that says what a step is, in whatever order they are written.
Entry head_among(const std::vector<Entry>& entries) {
    static const NameTable details{"", "if", "then", "else", "id", "face", "voice", "at", "with", "time", "once"};
    const auto head = std::ranges::find_if(entries, [](const Entry& entry) { return !details.find(entry.key); });
    return head != entries.end() ? *head : entries.empty() ? Entry{} : entries.front();
}

/// Of the step that a row belongs to.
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

/// Of the `{` that `text` starts with.
std::vector<Entry> flow_entries(std::string_view text) {
    std::vector<Entry> entries;
    for (std::size_t at = 0; at != nowhere && text[at] != '}'; at = text.find_first_of(",}", at + 1))
        entries.push_back(entry_at(text.substr(at + 1, text.find_first_of(",}", at + 1) - at - 1)));
    return entries;
}

/// Of the text whose quote is at `at`. Two quotes together are one inside it.
std::size_t end_of_quoted(std::string_view row, std::size_t at) {
    const char quote = row[at];
    while (at < row.size() && row[at] == quote) at = std::min(row.find(quote, at + 1), row.size()) + 1;
    return at;
}

/// How far a row has gone into YAML's brackets.
struct Nesting {
    std::vector<std::size_t> openers;  ///< Those still open.
    std::size_t entry = 0;             ///< Where the innermost one's last entry starts.
    std::size_t colon = nowhere;       ///< After that entry's key.
};

Nesting nesting_of(std::string_view row) {
    static const NameTable lists{"then", "else", "choice", "interrupt"};
    Nesting nesting{.entry = content_of(row)};
    auto& [openers, entry, colon] = nesting;
    for (std::size_t at = entry; at < row.size(); ++at) {
        const bool starts_value = at == (colon == nowhere ? entry : skip_blanks(row, colon + 1));
        // Any other bracket is markup that has not been quoted yet.
        const bool opens =
            starts_value &&
            (colon == nowhere ? row[at] == '{' : row[at] == '[' && lists.find(row.substr(entry, colon - entry)));
        if (opens || (row[at] == ',' && !openers.empty())) {
            if (opens) openers.push_back(at);
            entry = skip_blanks(row, at + 1);
            colon = nowhere;
        } else if (starts_value && (row[at] == '\'' || row[at] == '"')) {
            at = end_of_quoted(row, at) - 1;
        } else if (!openers.empty() && row[at] == (row[openers.back()] == '{' ? '}' : ']')) {
            openers.pop_back();
        } else if (colon == nowhere && row.substr(at).starts_with(": ")) {
            colon = at;
        }
    }
    return nesting;
}

class CursorReader {
public:
    CursorReader(const EditorText& text, std::size_t number, std::size_t byte)
        : row_(text.row(number)), before_(row_.substr(0, byte)), nesting_(nesting_of(before_)) {
        const bool in_flow = !nesting_.openers.empty();
        const std::string_view inner = row_.substr(in_flow ? nesting_.openers.back() : row_.size());
        head_ = head_among(!in_flow ? block_entries(text, number)
                                    : flow_entries(inner.starts_with('{') ? inner : row_.substr(nesting_.entry - 1)));
        is_first_ = !in_flow
                        ? has_dash(row_)
                        : inner.starts_with('[') || skip_blanks(before_, nesting_.openers.back() + 1) == nesting_.entry;
    }

    Cursor read() const {
        const auto& [openers, start, colon] = nesting_;
        const std::string_view list = openers.empty() ? "" : trim(before_.substr(0, openers.back()));
        if (colon == nowhere && (list.ends_with("choice:") || list.ends_with("interrupt:")))
            return in_markup(start).value_or(Cursor{});
        if (colon != nowhere)
            return in_value(fold(trim(before_.substr(start, colon - start))), skip_blanks(before_, colon + 1));
        const Wants wants = is_first_ ? Wants::step : head_.key.empty() ? Wants::nothing : Wants::key;
        return in_markup(start).value_or(name(wants, start, ":,}", head_.key));
    }

private:
    /// It runs from `start` to the first of `enders` after the cursor.
    Cursor name(Wants wants, std::size_t start, std::string_view enders, std::string key = {}) const {
        const std::size_t end =
            std::max(before_.size(),
                     drop_blanks(row_, start, std::min(row_.find_first_of(enders, before_.size()), row_.size())));
        const bool about_a_figure = head_.key == "show" || head_.key == "hide";
        return {wants, std::min(start, end), end, std::move(key),
                std::string(about_a_figure ? head_.value : head_.key)};
    }

    Cursor in_value(const std::string& key, std::size_t start) const {
        static const std::map<std::string, Wants> kinds{
            {"goto", Wants::scene},  {"call", Wants::scene},  {"start", Wants::scene},      {"face", Wants::face},
            {"show", Wants::figure}, {"hide", Wants::figure}, {"background", Wants::image}, {"body", Wants::image},
            {"image", Wants::image}, {"music", Wants::sound}, {"ambience", Wants::sound},   {"sound", Wants::sound},
            {"voice", Wants::sound}, {"font", Wants::font},   {"default", Wants::option},   {"with", Wants::word},
            {"at", Wants::word},     {"camera", Wants::word}, {"weather", Wants::word},     {"layout", Wants::word}};
        if (key == "if" || key == "set" || key == "ask") return in_expression(start);
        const auto kind = kinds.find(key);
        if (kind == kinds.end()) return in_markup(start).value_or(Cursor{});
        if (before_.find_first_of("'\"", start) == start)
            return name(kind->second, start + 1, before_.substr(start, 1), key);
        return name(kind->second, start, nesting_.openers.empty() ? "#" : ",}]", key);
    }

    Cursor in_expression(std::size_t from) const {
        const std::size_t quote = before_.find_last_of("\"'");
        if (quote != nowhere && quote > from && before_.substr(0, quote).ends_with("visits("))
            return name(Wants::scene, quote + 1, "\"'");
        if (quote != nowhere && quote > from && before_.substr(0, quote).ends_with("picked("))
            return name(Wants::option, quote + 1, "\"'");
        std::size_t start = before_.size();
        while (start > from && is_name_character(character_before(before_, start)))
            start = start_of_character(before_, start - 1);
        return name(Wants::variable, start, " +-*/%=!<>(),}]'\"");
    }

    std::optional<Cursor> in_markup(std::size_t from) const {
        const std::size_t opener = before_.find_last_of("[]{}");
        if (opener == nowhere || opener < from || before_[opener] == ']' || before_[opener] == '}' ||
            character_before(before_, opener) == '\\')
            return std::nullopt;
        if (before_[opener] == '{') return in_expression(opener + 1);
        const std::size_t space = before_.find(' ', opener);
        if (space == nowhere)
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
    std::string_view before_;
    Nesting nesting_;
    Entry head_;
    bool is_first_ = false;  ///< The cursor is in the first entry of its step.
};

}  // namespace

Cursor read_cursor(const EditorText& text, std::size_t row, std::size_t byte) {
    return CursorReader(text, row, byte).read();
}

}  // namespace katari
