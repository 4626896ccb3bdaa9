#include "cli/terminal.hpp"

#include <cstdlib>
#include <iostream>

#include <fmt/format.h>
#include <unistd.h>

#include "base/match.hpp"
#include "base/unicode.hpp"
#include "reveal/apply_theme.hpp"

namespace katari {
namespace {

/// The ANSI parameters that come nearest to `tag`. Most tags have none.
std::string ansi_for(const Tag& tag) {
    switch (tag.kind) {
        case TagKind::bold: return ";1";
        case TagKind::italic: return ";3";
        case TagKind::underline: return ";4";
        case TagKind::strike: return ";9";
        case TagKind::color: return fmt::format(";38;2;{};{};{}", tag.color().red, tag.color().green, tag.color().blue);
        default: return {};
    }
}

bool wants_colour() {
    const char* refusal = std::getenv("NO_COLOR");
    return isatty(STDOUT_FILENO) != 0 && (refusal == nullptr || *refusal == '\0');
}

}  // namespace

Terminal::Terminal(const Story& story, const Theme& theme, Translation translation)
    : story_(story),
      theme_(theme),
      translation_(std::move(translation)),
      is_interactive_(isatty(STDIN_FILENO) != 0),
      colours_(wants_colour()) {}

/// The text from the byte `from`. In colour, each run between the edges of spans starts with an escape sequence.
std::string Terminal::render(const RichText& text, ByteIndex from) const {
    if (!colours_) return printable(RichText{text.text.substr(from)}.plain());
    const RichText still = apply_theme(text, {}, theme_, Motion::reduced);
    std::string shown;
    while (from < still.text.size()) {
        ByteIndex until = end_index(still.text);
        shown += "\x1B[0";
        for (const auto& [tag, bytes, implied] : still.spans) {
            if (bytes.contains(from)) shown += ansi_for(tag);
            if (bytes.end > from) until = std::min(until, bytes.begin > from ? bytes.begin : bytes.end);
        }
        shown += 'm' + printable(RichText{std::string(slice(still.text, {from, until}))}.plain());
        from = until;
    }
    return shown + "\x1B[0m";
}

bool Terminal::show_line(const StoryState& state, bool may_wait) const {
    if (!state.line) return true;
    const SpokenLine& line = *state.line;
    if (line.speaker) {
        const Color color = story_.speakers[*line.speaker].color.value_or(theme_.name.color);
        print(render(colours_ ? styled(line.name, {{TagKind::bold}, {TagKind::color, 0, {color}}}) : line.name) + ": ");
    }
    print(render(line.text, line.fresh));
    if (!may_wait || !is_interactive_ || isatty(STDOUT_FILENO) == 0 || line.text.has(TagKind::next) ||
        !state.options.empty()) {
        print("\n");
        return true;
    }

    print(" ▾");
    flush_output();
    std::string ignored;
    return static_cast<bool>(std::getline(std::cin, ignored));
}

std::string Terminal::list_options(std::span<const RichText> options, std::optional<std::size_t> picked) const {
    std::string list;
    for (std::size_t nth = 1; nth <= options.size(); ++nth) {
        list += fmt::format("{} {}. {}\n", nth == picked ? '>' : ' ', nth, render(options[nth - 1]));
    }
    return list;
}

void Terminal::show_options(std::span<const RichText> options, std::optional<std::size_t> picked) const {
    print(list_options(options, picked));
}

void Terminal::show(const Event& event) const {
    print(printable(match(
        event, [](const event::Card& card) { return fmt::format("— {} —\n", card.text); },
        [this](const event::End& end) {
            return translation_.phrases(story_)("The End") +
                   (end.ending ? ": " + translation_.ending(*end.ending) : "") + '\n';
        },
        [](const event::Question& question) {
            return fmt::format("{}\n> {}\n", question.prompt, question.answer.value_or(""));
        },
        [](const auto& /*other*/) { return std::string(); })));
}

std::optional<std::size_t> Terminal::ask_to_pick(std::span<const RichText> options, bool may_stay_silent,
                                                 Format format) const {
    if (format == Format::text) show_options(options, std::nullopt);
    if (!is_interactive_) return std::nullopt;
    flush_output();
    if (format == Format::json) std::cerr << list_options(options, std::nullopt);
    for (std::string answer;;) {
        std::cerr << fmt::format("Choose 1 to {}{}: ", options.size(),
                                 may_stay_silent ? ", or 0 to let time run out" : "");
        if (!std::getline(std::cin, answer)) return std::nullopt;
        for (std::size_t nth = may_stay_silent ? 0 : 1; nth <= options.size(); ++nth) {
            if (narrowed(trim(answer)) == std::to_string(nth)) return nth;
        }
    }
}

std::optional<std::string> Terminal::ask_to_type(const event::Question& question) const {
    if (!is_interactive_) return std::nullopt;
    flush_output();
    std::cerr << printable(question.prompt) << "\n> ";
    std::string answer;
    return std::getline(std::cin, answer) ? std::optional(answer) : std::nullopt;
}

}  // namespace katari
