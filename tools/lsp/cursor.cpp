#include "lsp/cursor.hpp"

#include <map>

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

/// The first entry of the step that a row belongs to.
Entry head_of_step(const EditorText& text, std::size_t number) {
    const std::size_t indent = content_of(text.row(number));
    const auto is_head = [&](std::string_view row) {
        return !trim(row).empty() && (content_of(row) < indent || (content_of(row) == indent && has_dash(row)));
    };
    while (number > 0 && !is_head(text.row(number))) --number;
    std::string_view head = text.row(number).substr(content_of(text.row(number)));
    if (head.starts_with('{')) head.remove_prefix(1);
    const std::size_t colon = std::min(head.find(':'), head.find("："));
    if (colon == nowhere || !has_dash(text.row(number))) return {};
    const std::string_view rest = head.substr(colon + 1);
    return {fold(trim(head.substr(0, colon))), trim(rest.substr(0, rest.find_first_of(",}")))};
}

class CursorReader {
public:
    CursorReader(const EditorText& text, std::size_t number, std::size_t byte)
        : row_(text.row(number)), before_(row_.substr(0, byte)), head_(head_of_step(text, number)) {}

    Cursor read() {
        std::size_t start = std::min(content_of(row_), before_.size());
        // In `{mara: Hi, face: c`, only the last entry counts.
        const bool in_flow = row_.substr(start).starts_with('{') && start < before_.size();
        if (in_flow) start = skip_blanks(before_, last_entry(start + 1));
        const std::size_t colon = before_.find(": ", start);
        const bool is_first = in_flow ? before_.rfind(',', start) == nowhere : has_dash(row_);
        if (colon == nowhere)
            return in_markup(start).value_or(name(is_first            ? Wants::step
                                                  : head_.key.empty() ? Wants::nothing
                                                                      : Wants::key,
                                                  start, ":,}", head_.key));
        return in_value(fold(trim(before_.substr(start, colon - start))), skip_blanks(before_, colon + 1));
    }

private:
    std::size_t last_entry(std::size_t from) const {
        const std::size_t comma = before_.rfind(',');
        const bool in_quotes =
            comma != nowhere &&
            std::count(before_.begin(), before_.begin() + static_cast<std::ptrdiff_t>(comma), '\'') % 2 == 1;
        return comma == nowhere || comma < from || in_quotes ? from : comma + 1;
    }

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
        return name(kind->second, start + (before_.find_first_of("'\"", start) == start ? 1 : 0), ",}'\"#", key);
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
    Entry head_;
};

}  // namespace

Cursor read_cursor(const EditorText& text, std::size_t row, std::size_t byte) {
    return CursorReader(text, row, byte).read();
}

}  // namespace katari
