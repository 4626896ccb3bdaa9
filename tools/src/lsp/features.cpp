#include "lsp/features.hpp"

#include <algorithm>
#include <array>

#include "base/unicode.hpp"
#include "lsp/names.hpp"
#include "story/assets.hpp"

namespace katari {
namespace {

/// Throws unless it is a whole number; a plain conversion would cast any number.
std::size_t index_in(const Message& number) {
    return static_cast<std::size_t>(number.get_ref<const Message::number_unsigned_t&>());
}

Message edits_for(const std::vector<Correction>& corrections, const EditorText& text) {
    Message edits = Message::array();
    for (const Correction& each : corrections)
        edits.push_back({{"range", text.range(each.start, each.end)}, {"newText", each.text}});
    return edits;
}

/// The protocol's `DiagnosticSeverity`.
int severity_code(Severity severity) {
    switch (severity) {
        case Severity::error: return 1;
        case Severity::warning: return 2;
        case Severity::note: break;
    }
    return 3;
}

/// The kinds of markup that are highlighted. The protocol names a token's type by its index in this legend.
struct TokenType {
    MarkupPiece::Kind kind;
    const char* name;
};
constexpr std::array token_legend{TokenType{MarkupPiece::Kind::delimiter, "keyword"},
                                  TokenType{MarkupPiece::Kind::tag, "macro"},
                                  TokenType{MarkupPiece::Kind::value, "variable"}};

std::size_t token_type_index(MarkupPiece::Kind kind) {
    return static_cast<std::size_t>(std::ranges::find(token_legend, kind, &TokenType::kind) - token_legend.begin());
}

/// The cursor at a request's `position`.
struct CursorAt {
    std::size_t row;
    Cursor cursor;

    CursorAt(const EditorText& text, const Message& params)
        : row(index_in(params.at("position").at("line"))),
          cursor(read_cursor(text, row, text.byte_in_row(row, index_in(params.at("position").at("character"))))) {}
};

}  // namespace

Message to_message(const Diagnostic& diagnostic, const EditorText& text) {
    std::string words = diagnostic.message + (diagnostic.hint.empty() ? "" : '\n' + diagnostic.hint);
    if (diagnostic.replay) words += "\nRoute: " + to_string(*diagnostic.replay);
    return {{"range", text.word_range(diagnostic.position)},
            {"severity", severity_code(diagnostic.severity)},
            {"code", diagnostic.code},
            {"source", "katari"},
            {"message", words}};
}

Features::Features(const Workspace& workspace, const OpenStory& story, const std::filesystem::path& file)
    : workspace_(workspace),
      story_(story),
      name_(file.lexically_relative(story.main.parent_path()).generic_string()),
      text_(workspace.text_of(file)) {}

Message Features::capabilities() {
    constexpr int whole_texts = 1;  // `TextDocumentSyncKind.Full`.
    Message token_types = Message::array();
    for (const TokenType& type : token_legend) token_types.push_back(type.name);
    return {{"textDocumentSync", {{"openClose", true}, {"change", whole_texts}, {"save", true}}},
            {"completionProvider", {{"triggerCharacters", {"[", "{", "/"}}}},
            {"definitionProvider", true},
            {"codeActionProvider", {{"codeActionKinds", {"quickfix"}}}},
            {"semanticTokensProvider",
             {{"full", true}, {"legend", {{"tokenTypes", token_types}, {"tokenModifiers", Message::array()}}}}}};
}

Message Features::complete(const Message& params) const {
    auto [row, cursor] = CursorAt(text_, params);
    if (cursor.wants == Cursor::Wants::step && name_.starts_with("tests/")) cursor.wants = Cursor::Wants::plan_step;
    const std::string_view line = text_.row(row);
    const Message range{{"start", {{"line", row}, {"character", count_utf16_units(line.substr(0, cursor.start))}}},
                        {"end", params.at("position")}};
    const bool has_colon = line.substr(cursor.end).starts_with(':');
    Message items = Message::array();
    for (const Suggestion& each : suggestions_for(cursor, *story_.last_readable)) {
        const bool needs_colon = each.is_key && !has_colon && each.name != "return";
        items.push_back({{"label", each.name},
                         {"kind", each.kind},
                         {"textEdit", {{"range", range}, {"newText", each.name + (needs_colon ? ": " : "")}}}});
    }
    return items;
}

Message Features::define(const Message& params) const {
    const auto [row, cursor] = CursorAt(text_, params);
    const std::string name = fold(text_.row(row).substr(cursor.start, cursor.end - cursor.start));
    for (const Suggestion& each : suggestions_for(cursor, *story_.last_readable)) {
        if (each.file.empty() || fold(each.name) != (each.kind == Suggestion::Kind::file ? portable_path(name) : name))
            continue;
        const std::filesystem::path file = story_.main.parent_path() / each.file;
        return {{"uri", workspace_.uri_of(file)}, {"range", workspace_.text_of(file).word_range(each.position)}};
    }
    return nullptr;
}

Message Features::offer_fixes(const Message& params) const {
    const std::size_t first = index_in(params.at("range").at("start").at("line"));
    const std::size_t last = index_in(params.at("range").at("end").at("line"));
    const std::string uri = params.at("textDocument").at("uri");
    Message actions = Message::array();
    for (const Diagnostic& each : story_.loaded->diagnostics) {
        if (each.file != name_ || each.fix.empty() || each.position.line <= first || each.position.line - 1 > last)
            continue;
        const bool quotes = std::ranges::any_of(
            each.fix, [](const Correction& correction) { return correction.text.starts_with('\''); });
        actions.push_back({{"title", quotes ? "Put the text in quotes" : "Write it as YAML needs"},
                           {"kind", "quickfix"},
                           {"isPreferred", true},
                           {"diagnostics", {to_message(each, text_)}},
                           {"edit", {{"changes", {{uri, edits_for(each.fix, text_)}}}}}});
    }
    return actions;
}

Message Features::highlight(const Message& /*params*/) const {
    const auto& all = story_.loaded->outline.highlights;
    std::vector<Highlight> pieces = all.contains(name_) ? all.at(name_) : std::vector<Highlight>{};
    std::ranges::sort(pieces, {},
                      [](const Highlight& piece) { return std::pair(piece.start.line, piece.start.column); });
    // Each token is five numbers, and its place is relative to the one before.
    std::vector<std::size_t> data;
    std::size_t last_line = 1;
    std::size_t last_start = 0;
    for (const auto& [kind, start, end] : pieces) {
        const std::size_t from = text_.units_before(start);
        const std::size_t to =
            end.line == start.line ? text_.units_before(end) : count_utf16_units(text_.row(start.line - 1));
        data.insert(data.end(), {start.line - last_line, from - (start.line == last_line ? last_start : 0), to - from,
                                 token_type_index(kind), 0});
        last_line = start.line;
        last_start = from;
    }
    return {{"data", data}};
}

}  // namespace katari
