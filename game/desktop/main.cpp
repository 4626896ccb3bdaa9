// The player of a packed game, on Linux and Windows. `katari pack` copies this program beside the folder `game`, and
// names it after the story. It opens that folder and runs a `Player` until the window closes. A player may have no
// terminal, so a failure is also shown in a message box.
#include <random>

#include <CLI/CLI.hpp>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include "packed/packed_story.hpp"
#include "sdl/folders.hpp"
#include "window/player.hpp"

int main(int argc, char** argv) {
    using namespace katari;
    try {
        spdlog::set_default_logger(spdlog::stderr_logger_mt("katari"));
        PlayerOptions options{.start = {.seed = std::random_device()()}};
        CLI::App app("A visual novel, made with Katari.");
        app.add_option("--lang", options.start.language, "The language to play in")->type_name("TAG");
        app.add_option("--setting", options.settings, "For this run only, such as renderer=software")
            ->type_name("KEY=VALUE");
        app.add_option("--scene", options.start.scene, "Start at this scene")->type_name("NAME");
        app.add_option("--trace", options.trace, "Write what happens, one JSON object a line")->type_name("FILE");
        CLI11_PARSE(app, argc, argv);
        const auto open = [folder = sdl::program_folder() / "game"] { return open_packed(folder); };
        Player player(open, options);
        while (player.step()) {
        }
        return 0;
    } catch (const std::exception& error) {
        spdlog::error("{}", error.what());
        sdl::Window::alert(error.what());
        return 1;
    }
}
