#include "markup/tags.hpp"

#include <fmt/format.h>

#include "base/unicode.hpp"
#include "markup/arguments.hpp"
#include "markup/branches.hpp"

namespace katari {
namespace {

constexpr std::string_view name_enders = " =\t\n";

/// The `]` that ends the tag, passing over any inside double quotes.
std::size_t find_tag_end(std::string_view source, std::size_t offset) {
    for (std::size_t at = source.find_first_of("\"]", offset); at != std::string_view::npos;
         at = source.find_first_of("\"]", at + 1)) {
        if (source[at] == ']') return at;
        if (const std::size_t quote = source.find('"', at + 1); quote != std::string_view::npos) at = quote;
    }
    return source.find(']', offset);
}

/// The tag with its arguments read, or nothing if they have a fault. `offset` is where they start in the source.
std::vector<Tag> with_arguments(const Signature& signature, std::string_view arguments, std::size_t offset,
                                std::vector<Fault>& faults) {
    const std::size_t before = faults.size();
    Tag tag = read_arguments(signature, arguments, faults);
    for (std::size_t i = before; i < faults.size(); ++i) faults[i].offset += offset;
    return faults.size() == before ? std::vector{std::move(tag)} : std::vector<Tag>{};
}

/// `[enter drop height=40]`: the first word picks the signature for the rest.
std::vector<Tag> entrance_or_exit(const WrittenTag& written, const Vocabulary& vocabulary, std::vector<Fault>& faults) {
    const bool enters = written.name == "enter";
    const SignatureTable& table = enters ? vocabulary.entrances : vocabulary.exits;
    const std::string_view name = written.arguments.substr(0, written.arguments.find_first_of(name_enders));
    if (const Signature* signature = table.find(name)) {
        return with_arguments(*signature, written.arguments.substr(name.size()), written.arguments_offset + name.size(),
                              faults);
    }
    faults.push_back({"unknown-tag", written.arguments_offset,
                      fmt::format("there is no {} {}", enters ? "entrance" : "exit", code_span(name)),
                      table.names().suggest(name, fmt::format("Use {}.", table.names().listed()))});
    return {};
}

Fault unknown_tag(const WrittenTag& written, const Vocabulary& vocabulary) {
    std::string hint = "Write `\\[` for the bracket itself.";
    if (vocabulary.entrances.find(written.name) != nullptr) {
        hint = fmt::format("It is an entrance: write `[enter {}]…[/enter]`.", written.name);
    } else if (vocabulary.exits.find(written.name) != nullptr) {
        hint = fmt::format("It is an exit: write `[exit {}]…[/exit]`.", written.name);
    } else if (const auto near = vocabulary.all_names().nearest(written.name)) {
        hint = fmt::format("Did you mean `{}`? {}", *near, hint);
    }
    return {"unknown-tag", written.offset, fmt::format("there is no tag {}", code_span(written.name)), hint};
}

void apply_closing(const WrittenTag& written, MarkupBuilder& builder) {
    if (builder.is_open(written.name)) {
        builder.close(written.name);
        return;
    }
    builder.report({"stray-tag", written.offset, fmt::format("{} closes nothing", code_span("[/" + written.name + "]")),
                    "Open the tag earlier in the line, and in the same branch. Write `\\[` for the bracket itself."});
}

void apply_opening(const WrittenTag& written, const std::vector<Tag>& tags, MarkupBuilder& builder) {
    const bool single = tags.size() == 1;
    if (single && tags[0].kind == TagKind::line_break) {
        builder.add_text("\n");
    } else if (single && tags[0].kind == TagKind::icon) {
        builder.open(written.name, tags, written.offset);
        builder.add_text(icon_placeholder);
        builder.close(written.name);
    } else if (single && tags[0].kind == TagKind::join && builder.has_content()) {
        builder.report({"stray-tag", written.offset, "`[join]` comes after the start of its line",
                        "Put it first in the line that continues the one before."});
    } else if (single && is_command(tags[0].kind)) {
        builder.add_command(tags[0], written.offset);
    } else {
        builder.open(written.name, tags, written.offset);
    }
}

}  // namespace

bool starts_tag(std::string_view source, std::size_t offset) {
    const char32_t next = character_at(source, offset + 1);
    return source[offset] == '[' && (is_ascii_letter(next) || next == '/');
}

std::optional<WrittenTag> split_tag(std::string_view source, std::size_t offset) {
    const std::size_t bracket = find_tag_end(source, offset);
    if (bracket == std::string_view::npos) return std::nullopt;
    const bool closing = source[offset + 1] == '/';
    const std::size_t start = offset + (closing ? 2 : 1);
    const std::string_view body = source.substr(start, bracket - start);
    const std::string_view name = body.substr(0, body.find_first_of(name_enders));
    const std::size_t arguments = std::min(body.size(), body.find_first_not_of(name_enders, name.size()));
    return WrittenTag{offset, bracket + 1, closing, fold(name), body.substr(arguments), start + arguments};
}

std::vector<Tag> interpret(const WrittenTag& written, const Vocabulary& vocabulary, std::vector<Fault>& faults) {
    if (const Signature* signature = vocabulary.tags.find(written.name)) {
        return with_arguments(*signature, written.arguments, written.arguments_offset, faults);
    }
    if (written.name == "enter" || written.name == "exit") return entrance_or_exit(written, vocabulary, faults);
    if (const auto style = vocabulary.style_names.find(written.name)) {
        // A style takes no arguments, so this only reports any that are given.
        with_arguments({written.name}, written.arguments, written.arguments_offset, faults);
        return vocabulary.styles[*style];
    }
    faults.push_back(unknown_tag(written, vocabulary));
    return {};
}

void apply_tag(const WrittenTag& written, const Vocabulary& vocabulary, const Scope& scope, MarkupBuilder& builder) {
    if (apply_branching_tag(written, scope, builder)) return;
    if (written.closing) {
        apply_closing(written, builder);
        return;
    }
    std::vector<Fault> faults;
    apply_opening(written, interpret(written, vocabulary, faults), builder);
    if (!faults.empty() && faults.front().code == "unknown-tag" && scope.variables.find(written.name))
        faults.front().hint = fmt::format("It is a variable: write `{{{}}}` to show its value.", written.name);
    builder.report(std::move(faults), 0);
}

}  // namespace katari
