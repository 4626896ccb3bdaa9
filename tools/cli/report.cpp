#include "cli/report.hpp"

#include <cerrno>
#include <cstdio>

#include "game/json.hpp"
#include "script/excerpts.hpp"

namespace katari {
namespace {

[[noreturn]] void fail_to_print() {
    throw Error("cannot write the output: " + std::generic_category().message(errno));
}

}  // namespace

void print(std::string_view text) {
    if (!text.empty() && std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) fail_to_print();
}

void flush_output() {
    if (std::fflush(stdout) != 0) fail_to_print();
}

void print_diagnostics(std::span<const Diagnostic> diagnostics, Format format) {
    if (format == Format::text) return print(format_for_terminal(diagnostics));
    for (const Diagnostic& diagnostic : diagnostics) print(to_json(diagnostic) + '\n');
}

std::vector<Diagnostic> report_errors(std::vector<Diagnostic> diagnostics, const std::filesystem::path& folder,
                                      Format format) {
    std::erase_if(diagnostics, [](const Diagnostic& each) { return each.severity != Severity::error; });
    add_excerpts(folder, diagnostics);
    if (format == Format::json) print_diagnostics(diagnostics, format);
    flush_output();
    if (format == Format::text) std::fputs(format_for_terminal(diagnostics).c_str(), stderr);
    return diagnostics;
}

}  // namespace katari
