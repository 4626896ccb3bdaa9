#include "cli/command_line.hpp"

#include <random>

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <spdlog/cfg/env.h>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include "base/language.hpp"
#include "base/unicode.hpp"
#include "cli/check.hpp"
#include "cli/graph.hpp"
#include "cli/new.hpp"
#include "cli/pack.hpp"
#include "cli/play.hpp"
#include "cli/preview.hpp"
#include "cli/record.hpp"
#include "cli/run.hpp"
#include "cli/test.hpp"
#include "cli/translate.hpp"
#include "job/console.hpp"
#include "lsp/server.hpp"
#include "transcode/source_image.hpp"
#include "vfs/paths.hpp"

namespace katari {
namespace {

/// The subcommand that was named, bound to its options. It runs once all the arguments have been parsed.
using Job = std::function<Status()>;

constexpr const char* story_help = "A YAML file, or a folder with story.yaml";

/// CLI11's own range check lets `nan` through, and its integers wrap and read `010` as octal.
CLI::Validator number_from(double least, double most, bool whole = false) {
    return {[=](const std::string& text) {
                const auto number = parse_number(text);
                if (number && *number >= least && *number <= most && (!whole || text.find('.') == std::string::npos))
                    return std::string();
                return fmt::format("{} is not a {}number from {:.15g} to {:.15g}", code_span(text),
                                   whole ? "whole " : "", least, most);
            },
            ""};
}

void add_json_flag(CLI::App& command, Format& format, const std::string& help) {
    command.add_flag_callback(
        "--json", [&format] { format = Format::json; }, help);
}

CLI::Validator language_tag() {
    return {[](const std::string& tag) {
                return is_language_tag(tag) ? "" : code_span(tag) + " is not a tag such as en or zh-Hant";
            },
            ""};
}

/// Refuses an output file that is named like a story's source, since a slip there would overwrite the author's work.
CLI::Validator not_a_source() {
    return {[](const std::string& file) {
                return is_yaml_file(file) || is_po_file(file) ? code_span(file) + " is named like a file of a story"
                                                              : "";
            },
            ""};
}

void add_story(CLI::App& command, std::filesystem::path& story) {
    command.add_option("STORY", story, story_help)->type_name("")->required();
}

void add_start_options(CLI::App& command, StartOptions& start) {
    command.add_option("--lang", start.language, "The translation to show; with none, the language whose rules to use")
        ->type_name("TAG")
        ->check(language_tag());
    command.add_option("--set", start.assignments, "Give a variable another first value; may be repeated")
        ->type_name("VARIABLE=VALUE")
        ->allow_extra_args(false);
    command.add_option("--seed", start.seed, "Make everything random come out the same each time")
        ->type_name("N")
        ->check(number_from(0, 18'446'744'073'709'551'615.0, true));
}

/// A command that can start at any scene also has a random seed, unless `--seed` replaces it.
void add_scene_option(CLI::App& command, StartOptions& start) {
    start.seed = std::random_device()();
    command.add_option("--scene", start.scene, "Start at this scene")->type_name("NAME");
}

void add_route_options(CLI::App& command, Decisions& decisions, std::optional<std::size_t>& lines) {
    const auto read_picks = [&picks = decisions.picks](const std::string& list) {
        for (const std::string& pick : split_list(list)) {
            if (const std::string fault = number_from(0, 1e9, true)(pick); !fault.empty())
                throw CLI::ValidationError("--choose", fault);
            picks.push_back(std::stoul(pick));
        }
    };
    command
        .add_option_function<std::string>("--choose", read_picks,
                                          "The options to pick, in order, each counted from 1; 0 lets a timer run out")
        ->type_name("1,2");
    command.add_option("--answer", decisions.answers, "What to type at the next `ask`; may be repeated")
        ->type_name("TEXT")
        ->allow_extra_args(false);
    command.add_option("--lines", lines, "Stop after this many lines")
        ->type_name("N")
        ->check(number_from(0, 1e15, true));
}

void add_setting_option(CLI::App& command, std::vector<std::string>& settings) {
    std::string help = "For this run only; may be repeated. The keys are:";
    for (std::size_t nth = 0; nth < all_settings().size(); ++nth)
        help += (nth % 5 == 0 ? '\n' : ' ') + all_settings()[nth].key;
    command.add_option("--setting", settings, help)
        ->type_name("KEY=VALUE")
        ->allow_extra_args(false)
        ->each([](const std::string& assignment) { with_assignments({assignment}); });  // Throws if it is wrong.
}

/// Adds a subcommand, and gives it with the options that its arguments should fill in. If it is the one named, `chosen`
/// is set to call `perform` with them.
template <class Options>
std::pair<CLI::App&, Options&> add_command(CLI::App& app, const char* name, const char* help, Options defaults,
                                           Status (*perform)(const Options&), Job& chosen) {
    const auto options = std::make_shared<Options>(std::move(defaults));
    CLI::App& command = *app.add_subcommand(name, help);
    command.callback([options, perform, &chosen] { chosen = [options, perform] { return perform(*options); }; });
    return {command, *options};
}

void add_play(CLI::App& app, const Clock& clock, Job& chosen) {
    auto [command, options] =
        add_command(app, "play", "Play a story in a window",
                    PlayOptions{.player = {.clock = clock, .decode_image = load_source_image}}, play, chosen);
    command.add_option("STORY", options.story, std::string(story_help) + "; without it, the demo")->type_name("");
    add_scene_option(command, options.player.start);
    command.add_flag("--watch", options.watch,
                     "Take up each change as it is saved; F3 shows the place, variables and scenes");
    add_setting_option(command, options.player.settings);
    command.add_option("--trace", options.player.trace, "Write what happens, one JSON object a line")
        ->type_name("FILE")
        ->check(not_a_source());
    add_start_options(command, options.player.start);
    command.footer(
        "Click, Enter or Space advances. Hold Ctrl to fast-forward. Tab skips what you have read,\n"
        "and N jumps over it. The wheel rolls back, and Esc opens the menu, which lists the rest.");
}

void add_run(CLI::App& app, Job& chosen) {
    auto [command, options] = add_command(app, "run", "Play a story in the terminal", RunOptions{}, run, chosen);
    add_story(command, options.story);
    add_scene_option(command, options.start);
    add_route_options(command, options.decisions, options.lines);
    command.add_option("--save", options.save, "Save where it stops")->type_name("FILE")->check(not_a_source());
    command.add_option("--load", options.load, "Begin where a save stopped")->type_name("FILE")->excludes("--scene");
    add_json_flag(command, options.format, "Print one JSON object a line");
    add_start_options(command, options.start);
    command.footer(
        "With no pick left and no terminal to ask, it stops at the choice.\nExample: katari run my-story --choose 1,2 "
        "--json");
}

void add_preview(CLI::App& app, Job& chosen) {
    auto [command, options] =
        add_command(app, "preview", "Show one line of markup: in a window, as data, or as a file",
                    PreviewOptions{.player = {.remembers = false, .decode_image = load_source_image}}, preview, chosen);
    command.add_option("TEXT", options.text, "The line; put -- before one that starts with a dash")
        ->type_name("")
        ->required();
    command.add_option("--story", options.story, "Use this story's theme, fonts and variables")->type_name("STORY");
    command.add_option("--width", options.width, "The length of a row")->type_name("PX")->check(number_from(1, 16'000));
    command.add_option("--size", options.size, "The size of the text")->type_name("PX")->check(number_from(4, 400));
    command.add_flag("--json", options.json, "Print its rows, clusters and cues");
    auto* output =
        command.add_option("-o,--output", options.output, "Write a .png, .gif, .mp4 or .wav")->type_name("FILE");
    command.add_option("--at", options.at, "The moment that a PNG shows")
        ->type_name("SECONDS")
        ->check(number_from(0, 1e6))
        ->needs(output);
    command.add_option("--scale", options.scale, "Real pixels in the file for each pixel of the stage")
        ->type_name("N")
        ->check(number_from(0.25, 8))
        ->needs(output);
    command.add_option("--background", options.background, "A plain colour in place of the box")
        ->type_name("#RRGGBB")
        ->needs(output);
    add_setting_option(command, options.player.settings);
    add_start_options(command, options.player.start);
    command.footer("Example: katari preview 'You *came*. I was %so sure% you would not.' -o line.gif");
}

void add_check(CLI::App& app, Job& chosen) {
    auto [command, options] = add_command(app, "check", "Play every route, lay out every line, and report every fault",
                                          CheckOptions{}, check, chosen);
    add_story(command, options.story);
    command.add_flag("--fix", options.fix, "Quote what YAML would misread, changing no other byte");
    command.add_flag("--words", options.words, "Count each speaker's words even with --json, or with errors");
    add_json_flag(command, options.format, "Print each fault as one JSON object");
    command.footer("It exits with 1 if there are errors, and with 0 if there are only warnings.");
}

void add_new(CLI::App& app, Job& chosen) {
    auto [command, options] =
        add_command(app, "new", "Make a small story to start from", NewOptions{}, new_story, chosen);
    command.add_option("FOLDER", options.folder, "A new or empty folder")->type_name("")->required();
}

void add_test(CLI::App& app, Job& chosen) {
    auto [command, options] = add_command(app, "test", "Play the plans in a story's tests/ folder, and report coverage",
                                          TestOptions{}, test_story, chosen);
    add_story(command, options.story);
    command.add_option("PLANS", options.plans, "Play just these files")->type_name("");
    add_json_flag(command, options.format, "Print one JSON object a line");
}

void add_graph(CLI::App& app, Job& chosen) {
    auto [command, options] =
        add_command(app, "graph", "Draw a story's scenes, choices and endings", GraphOptions{}, graph, chosen);
    add_story(command, options.story);
    command.add_option("-o,--output", options.output, "Write a .svg, .dot or .mmd")
        ->type_name("FILE")
        ->check(not_a_source());
    command.add_option("--format", options.format, "Without it or -o, DOT is printed")
        ->type_name("")
        ->check(CLI::IsMember({"svg", "dot", "mermaid"}));
}

void add_translate(CLI::App& app, Job& chosen) {
    auto [command, options] =
        add_command(app, "translate", "Write or update locales/LANG.po", TranslateOptions{}, translate, chosen);
    add_story(command, options.story);
    command.add_option("LANG", options.language, "A tag such as de or zh-Hant")
        ->type_name("")
        ->required()
        ->check(language_tag());
}

void add_voices(CLI::App& app, Job& chosen) {
    auto [command, options] =
        add_command(app, "voices", "List every line for voice recording, as CSV", VoicesOptions{}, voices, chosen);
    add_story(command, options.story);
    command.add_option("-o,--output", options.output, "Write it to a file")->type_name("FILE")->check(not_a_source());
    command.add_option("--lang", options.language, "List a translation")->type_name("TAG")->check(language_tag());
}

void add_record(CLI::App& app, Job& chosen) {
    auto [command, options] =
        add_command(app, "record", "Turn a route into a film, with no display", RecordOptions{}, record, chosen);
    add_story(command, options.story);
    command.add_option("-o,--output", options.recording.output, "A .mp4, .gif or .png, or a folder for PNGs")
        ->type_name("FILE")
        ->required();
    command.add_option("--fps", options.recording.frame_rate, "Frames a second; without it, PNGs are one a page")
        ->type_name("N")
        ->check(number_from(1, 120, true));
    command.add_option("--scale", options.recording.scale, "Real pixels for each pixel of the stage")
        ->type_name("N")
        ->check(number_from(0.1, 4));
    add_scene_option(command, options.start);
    add_route_options(command, options.decisions, options.lines);
    add_setting_option(command, options.settings);
    add_start_options(command, options.start);
    command.footer("Example: katari record my-story --choose 1,2 -o route.mp4");
}

void add_pack(CLI::App& app, Job& chosen) {
    auto [command, options] = add_command(app, "pack", "Make a game to hand to players", PackOptions{}, pack, chosen);
    add_story(command, options.story);
    command.add_option("--target", options.target, "Where it will be played")
        ->type_name("")
        ->required()
        ->check(CLI::IsMember({"linux", "windows", "web"}));
    command.add_option("-o,--output", options.output, "The folder to write; its zip goes beside it")
        ->type_name("FOLDER")
        ->required();
}

void add_lsp(CLI::App& app, Job& chosen) {
    CLI::App& command = *app.add_subcommand("lsp", "Serve an editor, on standard input and output");
    command.add_flag("--stdio")->description("Some editors add this, which changes nothing");
    const auto serve = [] {
        return serve_on_standard_streams(library_decoders()) == 0 ? Status::success : Status::faulty;
    };
    command.callback([&chosen, serve] { chosen = serve; });
}

void start_logging() {
    spdlog::set_default_logger(spdlog::stderr_color_mt("katari"));
    spdlog::set_pattern("katari: %^%l%$: %v");
    spdlog::cfg::load_env_levels();
}

Status parse_and_run(int argc, const char* const* argv) {
    const Clock clock;
    Job chosen;
    CLI::App app("Katari plays visual novels written in YAML, with text that acts.", "katari");
    app.set_version_flag("--version", "katari " KATARI_VERSION);
    app.require_subcommand(0, 1);
    app.allow_windows_style_options(false);  // A path may start with a slash.
    app.footer("`katari COMMAND --help` explains a command. SPDLOG_LEVEL=debug logs more.");
    add_new(app, chosen);
    add_play(app, clock, chosen);
    for (const auto add : {add_run, add_preview, add_check, add_test, add_graph, add_record, add_translate, add_voices,
                           add_pack, add_lsp})
        add(app, chosen);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? Status::success : Status::usage_error;
    }
    if (!chosen) {
        std::fputs(app.help().c_str(), stderr);
        return Status::usage_error;
    }
    const Status status = chosen();
    flush_output();
    return status;
}

}  // namespace

Status run_command_line(int argc, const char* const* argv) {
    prepare_console();
    start_logging();
    try {
        return parse_and_run(argc, argv);
    } catch (const std::exception& error) {
        spdlog::error("{}", printable(error.what()));
        return dynamic_cast<const UsageError*>(&error) != nullptr ? Status::usage_error : Status::faulty;
    }
}

}  // namespace katari
