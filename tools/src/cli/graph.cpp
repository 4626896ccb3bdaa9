#include "cli/graph.hpp"

#include "author/chart.hpp"
#include "base/files.hpp"
#include "base/unicode.hpp"
#include "job/interruption.hpp"
#include "job/progress_bar.hpp"
#include "job/subprocess.hpp"
#include "live/stored_trees.hpp"
#include "script/loader.hpp"
#include "settings/settings.hpp"

namespace katari {
namespace {

std::string graph_format(const GraphOptions& options) {
    if (!options.format.empty()) return options.format;
    if (!options.output) return "dot";
    static const std::map<std::string, std::string> formats{
        {".svg", "svg"}, {".dot", "dot"}, {".gv", "dot"}, {".mmd", "mermaid"}, {".mermaid", "mermaid"}};
    const auto found = formats.find(fold(options.output->extension().string()));
    if (found == formats.end())
        throw UsageError("-o takes a file that ends in .svg, .dot or .mmd; for any other name, give --format");
    return found->second;
}

void draw_svg(const std::string& dot, const std::optional<std::filesystem::path>& output) {
    std::optional<DraftFile> draft(output);
    // The limits keep Graphviz from polishing a large story for minutes.
    std::vector<std::string> words{"dot", "-Tsvg", "-Gnslimit=4", "-Gmclimit=0.5"};
    if (draft) words.push_back("-o" + draft->path().string());
    ProgressBar progress(draft.has_value());
    progress.start("Drawing");
    Subprocess graphviz(words,
                        "SVG needs Graphviz, and there is no `dot` on the PATH; install it, or write DOT or Mermaid");
    graphviz.write(std::as_bytes(std::span(dot)));
    graphviz.finish();
    if (!draft) return;
    // Graphviz does not notice if its last write fails.
    if (!trim(read_file(draft->path())).ends_with("</svg>"))
        throw Error("cannot write all of the SVG; is the disk full?");
    draft->commit();
}

}  // namespace

Status graph(const GraphOptions& options) {
    const std::string format = graph_format(options);
    LoadedStory loaded = load_with_stored_trees(options.story);
    if (report_errors(std::move(loaded.diagnostics), *loaded.story.files)) return Status::faulty;
    const Chart chart = chart_of(loaded.story);
    const std::string text = format == "mermaid" ? to_mermaid(chart) : to_dot(chart);
    const DeferredInterruption deferred;
    if (format == "svg") {
        draw_svg(text, options.output);
    } else {
        write_result(text, options.output);
    }
    return Status::success;
}

}  // namespace katari
