#include "base/diagnostic.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/unicode.hpp"

namespace katari {
namespace {

constexpr std::size_t checkpoint_bytes = 256;
constexpr std::size_t bytes_before_caret = 70;
constexpr std::size_t excerpt_bytes = 140;

}  // namespace

LineMap::LineMap(std::string file, std::string_view text) : file_(std::move(file)), text_(text), line_starts_{0} {
    for (std::size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n', end + 1)) {
        line_starts_.push_back(static_cast<std::uint32_t>(end + 1));
    }
    for (std::size_t start = 0, count = 0; start <= text.size(); start += checkpoint_bytes) {
        checkpoints_.push_back(count);
        count += count_characters(text.substr(start, checkpoint_bytes));
    }
}

std::size_t LineMap::characters_before(std::size_t offset) const {
    const std::size_t past = offset % checkpoint_bytes;
    return checkpoints_[offset / checkpoint_bytes] + count_characters(text_.substr(offset - past, past));
}

Position LineMap::position(std::size_t offset) const {
    offset = std::min(offset, text_.size());
    const auto next_line = std::ranges::upper_bound(line_starts_, offset);
    const std::size_t start = *(next_line - 1);
    return {static_cast<std::uint32_t>(next_line - line_starts_.begin()),
            static_cast<std::uint32_t>(characters_before(offset) - characters_before(start) + 1)};
}

std::size_t LineMap::offset(Position position) const {
    std::size_t at = line_starts_[std::clamp<std::size_t>(position.line, 1, line_starts_.size()) - 1];
    for (std::uint32_t column = 1; column < position.column && at < text_.size(); ++column) next_character(text_, at);
    return at;
}

Diagnostic LineMap::locate(Fault fault) const {
    const Position where = position(fault.offset);
    const std::size_t start = line_starts_[where.line - 1];
    const std::size_t end = where.line < line_starts_.size() ? line_starts_[where.line] - 1 : text_.size();
    std::string_view line = text_.substr(start, end - start);
    if (line.ends_with('\r')) line.remove_suffix(1);

    const std::size_t caret = std::min(fault.offset - start, line.size());
    const bool cut_front = line.size() > excerpt_bytes && caret > bytes_before_caret;
    const std::size_t from = cut_front ? start_of_character(line, caret - bytes_before_caret) : 0;
    const std::size_t to = std::max(caret, start_of_character(line, std::min(line.size(), from + excerpt_bytes)));
    const std::string before = (cut_front ? "…" : "") + printable(line.substr(from, caret - from));
    const std::string after = printable(line.substr(caret, to - caret)) + (to < line.size() ? "…" : "");
    return {.severity = fault.severity,
            .code = fault.code,
            .file = file_,
            .position = where,
            .message = std::move(fault.message),
            .hint = std::move(fault.hint),
            .excerpt = before + after,
            .caret = before.size()};
}

bool has_errors(std::span<const Diagnostic> diagnostics) {
    return std::ranges::any_of(diagnostics, [](const Diagnostic& each) { return each.severity == Severity::error; });
}

std::string_view to_string(Severity severity) {
    switch (severity) {
        case Severity::error: return "error";
        case Severity::warning: return "warning";
        case Severity::note: return "note";
    }
    return {};
}

std::string to_string(const Replay& replay) {
    constexpr std::size_t most_picks = 200;
    if (replay.route.size() + replay.answers.size() > most_picks)
        return fmt::format("{} picks, which --json lists", replay.route.size());
    std::string options = replay.route.empty() ? "" : fmt::format("--choose {} ", fmt::join(replay.route, ","));
    for (const std::string& answer : replay.answers) {
        options += "--answer '";
        for (const char byte : answer) options += byte == '\'' ? std::string(R"('\'')") : std::string(1, byte);
        options += "' ";
    }
    return fmt::format("{}--seed {}{}", options, replay.seed,
                       replay.language.empty() ? "" : " --lang " + replay.language);
}

std::string headline(const Diagnostic& diagnostic) {
    const auto [line, column] = diagnostic.position;
    const std::string place = line == 0 ? diagnostic.file : fmt::format("{}:{}:{}", diagnostic.file, line, column);
    return printable(fmt::format("{}: {}: {}", place, to_string(diagnostic.severity), diagnostic.message));
}

std::string format_for_terminal(std::span<const Diagnostic> diagnostics) {
    std::string report;
    for (const Diagnostic& each : diagnostics.first(std::min(diagnostics.size(), most_diagnostics_shown))) {
        report += headline(each) + '\n';
        if (!each.excerpt.empty()) {
            const std::string margin(terminal_width(std::string_view(each.excerpt).substr(0, each.caret)), ' ');
            report += fmt::format("    {}\n    {}^\n", each.excerpt, margin);
        }
        if (!each.hint.empty()) report += fmt::format("  hint: {}\n", printable(each.hint));
        if (each.replay) report += fmt::format("  route: {}\n", printable(to_string(*each.replay)));
    }
    if (diagnostics.size() > most_diagnostics_shown)
        report += fmt::format("… and {} more\n", diagnostics.size() - most_diagnostics_shown);
    return report;
}

}  // namespace katari
