#include "contender.hpp"

#include <fmt/format.h>

#include "base/files.hpp"
#include "text/system_fonts.hpp"

namespace katari {
namespace {

void add_picture_and_font(const MadeStory& story, const Folder& project, const std::string& within) {
    project.write(within + "sky.png", story.read("sky.png"));
    project.write(within + "font.ttf", read_file(system_fonts()->find("Noto Sans", {}).value().file));
}

}  // namespace

Contender katari_with(const MadeStory& story, const std::string& renderer) {
    const auto play = [&story, renderer](const std::string& scene) {
        return Strings{katari_program(),      "play",         story.path(), "--scene",  scene,
                       "--setting",           "text_speed=0", "--setting",  "skip=all", "--setting",
                       "renderer=" + renderer};
    };
    Strings watch = play("start");
    watch.emplace_back("--watch");
    return {play, watch, {katari_program(), "check", story.path()},
            "n",  "",    [&story](std::size_t nth) { return story / fmt::format("scenes/scene_{}.yaml", nth); }};
}

Contender renpy_with(const MadeStory& story, const Folder& folder) {
    add_picture_and_font(story, folder, "game/");
    folder.write("game/main.rpy", read_file(source_path("tools/src/bench/peers/main.rpy")));
    folder.write("game/lines.rpy",
                 fmt::format("define shaking = \"{}\"\ndefine still = \"{}\"\n", story.shaking, story.still));
    for (std::size_t nth = 0; nth < story.scenes.size(); ++nth) {
        std::string scene = fmt::format("label scene_{}:\n", nth);
        for (const std::string& line : story.scenes[nth]) scene += fmt::format("    mara \"{}\"\n", line);
        folder.write(fmt::format("game/scene_{}.rpy", nth),
                     scene + (nth + 1 < story.scenes.size() ? fmt::format("    jump scene_{}\n", nth + 1)
                                                            : "    jump finish\n"));
    }
    const std::string renpy = std::filesystem::path(katari_program()).parent_path().parent_path() / "renpy/renpy.py";
    // Ren'Py takes no options of a game's own, so the trace's name is passed on in a variable.
    const auto play = [renpy, &folder](const std::string& scene, const char* developer = "") {
        return Strings{"sh",  "-c",     R"(SCENE=$2 DEVELOPER=$3 TRACE=$5 exec "$0" "$1")", renpy, folder.path(),
                       scene, developer};
    };
    return {play,
            play("start", "yes"),
            {renpy, folder.path(), "lint"},
            "greater",
            "shift+r",
            [&folder](std::size_t nth) { return folder / fmt::format("game/scene_{}.rpy", nth); },
            {{"HOME", folder.path()},
             {"RENPY_RENDERER", "gles2"},
             {"RENPY_SIMPLE_EXCEPTIONS", "1"},
             {"PYTHONDONTWRITEBYTECODE", ""}}};
}

Contender godot_with(const MadeStory& story, const Folder& folder) {
    add_picture_and_font(story, folder, "");
    for (const char* name : {"project.godot", "shake.gd"})
        folder.write(name, read_file(source_path("tools/src/bench/peers") / name));
    return {
        .play =
            [&](const std::string&) {
                return Strings{
                    "sh", "-c",
                    R"(TEXT=$1 TRACE=$3 exec godot3 --path "$0" --audio-driver Dummy --video-driver GLES2 --script shake.gd)",
                    folder.path(), story.shaking};
            },
        .environment = {{"HOME", folder.path()}}};
}

}  // namespace katari
