#include "script/header_reader.hpp"

#include <fmt/format.h>

#include "base/language.hpp"
#include "base/limits.hpp"
#include "base/unicode.hpp"
#include "script/markup_reader.hpp"
#include "script/themes/effect_reader.hpp"
#include "script/yaml/lines.hpp"
#include "story/assets.hpp"

namespace katari {
namespace {

/// The lines of the top-level entries `speakers` and `quotes`.
std::string dialect_entries(std::string_view text) {
    std::string entries;
    std::optional<int> top;
    bool wanted = false;
    for (auto line = first_line_from(text, 0); line; line = line_after(text, line->end)) {
        const std::string_view content = text.substr(line->content, line->end - line->content);
        if (content.starts_with('#') || content.starts_with("---") || content.starts_with('%') ||
            content.starts_with('`'))
            continue;
        if (!top && content.starts_with('{')) return std::string(text);
        if (!top) top = line->indent();
        if (line->indent() <= *top && std::string_view("-]}").find(content[0]) == std::string_view::npos) {
            const std::string key = fold(content.substr(0, content.find(':')));
            const std::string_view name =
                std::string_view(key).substr(key.starts_with('"') || key.starts_with('\'') ? 1 : 0);
            wanted = name.starts_with("speakers") || name.starts_with("quotes");
        }
        if (wanted) entries.append(text, line->start, line->end - line->start).push_back('\n');
    }
    return entries;
}

/// Each speaker's id and definition. In a list of names, a name is both.
std::vector<Field> speaker_entries(Node speakers) {
    if (speakers.is_text()) {
        speakers.error("wrong-value", "`speakers` must be a list or a mapping",
                       "Write `speakers: [Mara, Jon]`, or `- Mara` on a line for each.");
        return {};
    }
    if (speakers.kind() != Node::Kind::list) return read_mapping(speakers, "`speakers`");
    std::vector<Field> entries;
    for (const Node item : speakers.children()) {
        if (item.kind() == Node::Kind::mapping) {
            for (const Field& entry : read_mapping(item, "a speaker")) entries.push_back(entry);
        } else if (read_text(item, "a speaker's name")) {
            entries.push_back({item, item});
        }
    }
    return entries;
}

/// One image, or a list of them from back to front.
void add_layers(Node node, Layers& layers, AssetList& assets) {
    for (const Node image : node.kind() == Node::Kind::list ? node.children() : std::vector{node}) {
        if (!read_text(image, "an image")) continue;
        layers.emplace_back(image.text());
        assets.add(Asset::Kind::image, image.text(), image);
    }
}

void read_faces(const Fields& fields, std::string_view id, Speaker& speaker, AssetList& assets) {
    Layers body;
    if (const auto node = fields["body"]) add_layers(*node, body, assets);
    if (const auto faces = fields["faces"]) {
        for (const auto& [name, images] : read_mapping(*faces, "`faces`")) {
            speaker.face_names.add(name.text());
            name.declare(Declaration::Kind::face, id);
            add_layers(images, speaker.faces.emplace_back(body), assets);
        }
    }
    if (speaker.faces.empty() && !body.empty()) speaker.faces.push_back(body);
    speaker.in_box = fields.boolean("in_box").value_or(false) && !speaker.faces.empty();
}

Speaker read_speaker(const Field& entry, const MarkupReader& markup, AssetList& assets) {
    if (entry.value.kind() != Node::Kind::mapping) {
        return {markup.read(entry.value.kind() == Node::Kind::nothing ? entry.key : entry.value, "a speaker's name")};
    }
    const Fields fields(entry.value, "a speaker", speaker_keys());
    Speaker speaker{.name = markup.read(fields["name"].value_or(entry.key), "`name`"),
                    .color = fields.color("color"),
                    .pitch = static_cast<float>(fields.number("pitch", 0.25, 4).value_or(1))};
    if (const auto font = fields["font"]; font && read_text(*font, "`font`")) {
        speaker.style.push_back({TagKind::font, 0, {std::string(font->text())}});
        assets.add(speaker.style.back(), *font);
    }
    if (const auto pace = fields.number("pace", 0.05, 100)) speaker.style.push_back({TagKind::speed, 0, {*pace}});
    if (const auto style = fields["style"]) {
        for (Tag& tag : read_style(*style, markup.vocabulary(), assets)) speaker.style.push_back(std::move(tag));
    }
    read_faces(fields, entry.key.text(), speaker, assets);
    return speaker;
}

void read_variables(Node table, Scope& scope) {
    for (const auto& [key, value] : read_mapping(table, "`variables`")) {
        key.declare(Declaration::Kind::variable);
        if (!is_variable_name(key.text())) {
            key.error(
                "bad-name", fmt::format("{} cannot be a variable's name", code_span(key.text())),
                "Use letters, digits and `_`, with no digit first; and not `and`, `or`, `not`, `true` or `false`.");
        }
        if (!value.is_text()) {
            value.error("wrong-value", fmt::format("{} needs a first value", code_span(key.text())),
                        "Give a number, `true`, `false` or text; `''` is empty text.");
        }
        Value initial = value.is_plain() ? infer_value(value.text()) : std::string(value.text());
        const double* number = std::get_if<double>(&initial);
        if ((number != nullptr && std::abs(*number) > limits::number) ||
            value.text().size() > limits::text_value_bytes) {
            value.error("limit", "this value is past the limit of 15 digits for a number, or 40000 bytes for text",
                        "Shorten it; put a long number in quotes to keep it as text.");
        }
        if (!scope.declare(key.text(), std::move(initial))) {
            key.error("duplicate-key", fmt::format("{} is in both `variables` and `lasting`", code_span(key.text())),
                      "Remove one.");
        }
    }
}

}  // namespace

Dialect read_dialect(std::string_view text) {
    Document document({}, SourceText(dialect_entries(text)), Slot::story, {});
    const Fields header = read_header(document.root());
    Dialect dialect{.keep_quotes = keeps_quotes(header)};
    if (const auto speakers = header["speakers"]) {
        for (const Field& entry : speaker_entries(*speakers)) {
            if (!reserved_words().find(entry.key.text())) dialect.speakers.add(entry.key.text());
        }
    }
    return dialect;
}

const NameTable& header_keys() {
    static const NameTable keys{"title",   "id",      "icon",     "language", "start", "speakers", "variables",
                                "lasting", "renamed", "captions", "quotes",   "theme", "scenes"};
    return keys;
}

const NameTable& speaker_keys() {
    static const NameTable keys{"name", "color", "font", "pace", "style", "pitch", "faces", "body", "in_box"};
    return keys;
}

Fields read_header(Node root) {
    return {root, "a story", header_keys()};
}

bool keeps_quotes(const Fields& header) {
    const auto quotes = header["quotes"];
    return quotes && read_word(*quotes, "`quotes`", {"keep", "strip"}) == 0;
}

void read_basics(const Fields& header, std::string_view fallback_title, Story& story) {
    const auto or_else = [](std::optional<std::string_view> text, std::string_view otherwise) {
        return text && !trim(*text).empty() ? trim(*text) : otherwise;
    };
    story.title = or_else(header.text("title"), fallback_title);
    const std::string_view id = or_else(header.text("id"), "");
    story.has_own_id = !id.empty();
    story.id = story.has_own_id ? id : story.title;
    if (const auto language = header["language"]; language && read_text(*language, "`language`")) {
        story.language = language->text();
        if (!is_language_tag(story.language)) {
            language->error("wrong-value", fmt::format("{} is not a language tag", code_span(story.language)),
                            "Write one such as `en`, `ja` or `zh-Hant`.");
        } else if (const auto hint = hint_for_unknown_language(story.language)) {
            language->error("wrong-value", fmt::format("there is no language {}", code_span(story.language)), *hint);
        }
        story.numerals = Numerals::of(story.language);
    }
    if (const auto variables = header["variables"]) read_variables(*variables, story.scope);
    if (const auto captions = header["captions"]) {
        for (const auto& [file, caption] : read_mapping(*captions, "`captions`")) {
            story.captions[portable_path(file.text())] = read_text(caption, "a caption").value_or("");
        }
    }
    story.first_lasting = story.scope.initial.size();
    if (const auto lasting = header["lasting"]) read_variables(*lasting, story.scope);
}

void read_speakers(const Fields& header, const Vocabulary& vocabulary, Story& story, AssetList& assets) {
    const auto speakers = header["speakers"];
    if (!speakers) return;
    const MarkupReader markup(vocabulary, story.scope, assets);
    for (const Field& entry : speaker_entries(*speakers)) {
        const std::string id = code_span(entry.key.text());
        if (reserved_words().find(entry.key.text())) {
            entry.key.error("bad-name",
                            fmt::format("{} is a word of the story format, and cannot be a speaker's id", id),
                            fmt::format("Choose another id and give this as the name: `the_{}: {}`.",
                                        fold(entry.key.text()), entry.key.text()));
        } else if (id.find("，") != id.npos || id.find("、") != id.npos) {
            entry.key.error("bad-name", fmt::format("YAML reads {} as one name", id),
                            "Put a plain comma, `,`, between names.");
        } else if (!story.speaker_ids.add(entry.key.text())) {
            entry.key.error("duplicate-key", fmt::format("the speaker {} is declared twice", id), "Remove one.");
        } else {
            story.speakers.push_back(read_speaker(entry, markup, assets));
            story.speakers.back().position = entry.key.position();
            entry.key.declare(Declaration::Kind::speaker);
        }
    }
}

}  // namespace katari
