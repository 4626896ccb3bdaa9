#include "cli/check.hpp"

#include <algorithm>

#include <spdlog/spdlog.h>

#include "base/files.hpp"
#include "cli/inspect.hpp"
#include "script/excerpts.hpp"
#include "script/loader.hpp"

namespace katari {
namespace {

LoadedStory load_and_fix(const std::filesystem::path& path) {
    // Mending one collision can let YAML read far enough to find another.
    constexpr int most_rounds = 200;
    LoadedStory loaded = load_story(path);
    for (int round = 0; round < most_rounds && !loaded.mended.empty(); ++round) {
        for (const auto& [file, bytes] : loaded.mended) {
            write_file(file, bytes);
            spdlog::info("mended {}", file.lexically_relative(loaded.story.folder).string());
        }
        loaded = load_story(path);
    }
    return loaded;
}

std::size_t count_lines(const Story& story) {
    std::size_t lines = 0;
    for (const Scene& scene : story.scenes)
        lines += std::ranges::count(scene.landmarks, Landmark::Kind::line, &Landmark::kind);
    return lines;
}

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace

Status check(const CheckOptions& options) {
    LoadedStory loaded = options.fix ? load_and_fix(options.story) : load_story(options.story);
    std::vector<Diagnostic> found = std::move(loaded.diagnostics);
    for (const auto& more : {inspect_assets(loaded.story), inspect_text(loaded.story, loaded.theme)}) {
        found.insert(found.end(), more.begin(), more.end());
    }
    add_excerpts(loaded.story.folder, found);
    // Errors come first, so that warnings never crowd them out of a terminal.
    std::ranges::stable_sort(found, {}, &Diagnostic::severity);
    print_diagnostics(found, options.format);
    flush_output();

    const auto errors = static_cast<std::size_t>(std::ranges::count(found, Severity::error, &Diagnostic::severity));
    if (options.format == Format::text) {
        spdlog::info("{} and {} in {} and {}", counted(errors, "error"), counted(found.size() - errors, "warning"),
                     counted(loaded.story.scenes.size(), "scene"), counted(count_lines(loaded.story), "line"));
    }
    return errors == 0 ? Status::success : Status::faulty;
}

}  // namespace katari
