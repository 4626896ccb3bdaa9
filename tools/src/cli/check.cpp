#include "cli/check.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <spdlog/spdlog.h>

#include "base/unicode.hpp"
#include "check/words.hpp"
#include "gettext/po_library.hpp"
#include "script/excerpts.hpp"
#include "script/loader.hpp"
#include "transcode/source_image.hpp"

namespace katari {
namespace {

Vec2 check_image(const std::filesystem::path& file) {
    return read_source_image(file).size;
}

LoadedStory load_and_fix(const std::filesystem::path& path) {
    // Quoting one text that YAML misreads can let YAML read far enough to find another.
    constexpr int most_rounds = 200;
    LoadedStory loaded = load_story(path);
    for (int round = 0; round < most_rounds && !loaded.mended.empty(); ++round) {
        for (const auto& [file, bytes] : loaded.mended) {
            write_result(bytes, file);
            spdlog::info("mended {}", file.lexically_relative(loaded.story.files->folder()).string());
        }
        loaded = load_story(path);
    }
    return loaded;
}

void print_words_as_json(const std::vector<WordCount>& counts) {
    using Json = nlohmann::ordered_json;
    for (const WordCount& count : counts) {
        const Json row{{"speaker", count.speaker ? Json(*count.speaker) : Json()},
                       {"lines", count.lines},
                       {"words", count.words},
                       {"seconds", std::lround(count.reading.count())}};
        print(row.dump() + '\n');
    }
}

void print_words_as_table(const std::vector<WordCount>& counts) {
    if (counts.empty()) return;
    WordCount all{"(all)"};
    std::size_t width = 12;
    for (const WordCount& count : counts) {
        all = {all.speaker, all.lines + count.lines, all.words + count.words, all.reading + count.reading};
        width = std::max(width, terminal_width(count.speaker.value_or("")) + 1);
    }
    const auto print_row = [width](const WordCount& count) {
        const std::string name = printable(count.speaker.value_or("(narration)"));
        const long seconds = std::lround(count.reading.count());
        print(fmt::format("{}{:{}}{:>8}{:>10}{:>8}:{:02}:{:02}\n", name, "", width - terminal_width(name), count.lines,
                          count.words, seconds / 3600, seconds / 60 % 60, seconds % 60));
    };
    print(fmt::format("{:{}}{:>8}{:>10}{:>14}\n", "Speaker", width, "Lines", "Words", "Reading time"));
    std::ranges::for_each(counts, print_row);
    print_row(all);
}

}  // namespace

Decoders library_decoders() {
    return {check_image, parse_po};
}

std::vector<Diagnostic> find_every_fault(const LoadedStory& loaded) {
    ProgressBar progress;
    std::vector<Diagnostic> found = examine(loaded, progress, library_decoders());
    add_excerpts(*loaded.story.files, std::span(found).first(std::min(found.size(), most_diagnostics_shown)));
    return found;
}

Status check(const CheckOptions& options) {
    const LoadedStory loaded = options.fix ? load_and_fix(options.story) : load_story(options.story);
    const std::vector<Diagnostic> found = find_every_fault(loaded);
    print_diagnostics(found, options.format);
    const auto count = [&](Severity severity) {
        return static_cast<std::size_t>(std::ranges::count(found, severity, &Diagnostic::severity));
    };
    const std::size_t errors = count(Severity::error);
    if (options.format == Format::json) {
        if (options.words) print_words_as_json(count_words(loaded.story, loaded.theme));
    } else if (options.words || errors == 0) {
        print_words_as_table(count_words(loaded.story, loaded.theme));
    }
    flush_output();
    if (options.format == Format::text) {
        spdlog::info("{}, {} and {} in {}", counted(errors, "error"), counted(count(Severity::warning), "warning"),
                     counted(count(Severity::note), "note"), counted(loaded.story.scenes.size(), "scene"));
    }
    return errors == 0 ? Status::success : Status::faulty;
}

}  // namespace katari
