#include "cli/report.hpp"

#include <cerrno>
#include <cstdio>

#include "base/files.hpp"
#include "job/interruption.hpp"
#include "live/bundles.hpp"
#include "play/json.hpp"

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
    if (format == Format::text) {
        print(format_for_terminal(diagnostics));
        return;
    }
    for (const Diagnostic& diagnostic : diagnostics) print(to_json(diagnostic) + '\n');
}

void write_result(std::string_view text, const std::optional<std::filesystem::path>& file) {
    const DeferredInterruption deferred;
    if (file) {
        write_file(*file, text);
    } else {
        print(text);
    }
}

bool print_errors(std::span<const Diagnostic> errors, Format format) {
    if (format == Format::json) print_diagnostics(errors, format);
    flush_output();
    if (format == Format::text) std::fputs(format_for_terminal(errors).c_str(), stderr);
    return !errors.empty();
}

bool report_errors(std::vector<Diagnostic> diagnostics, const Files& files, Format format) {
    return print_errors(errors_among(std::move(diagnostics), files), format);
}

}  // namespace katari
