#pragma once

#include "support/process.hpp"
#include "support/testing.hpp"

namespace katari {

/// An installation whose runtimes are this build's own player, and the web's page with no program.
class Packing : public testing::Test {
protected:
    Packing() {
        const auto install = [this](const std::filesystem::path& from, const std::string& to) {
            std::filesystem::create_directories((prefix / to).parent_path());
            std::filesystem::copy_file(from, prefix / to);
        };
        install(katari_program(), "bin/katari");
        install(KATARI_BUILD "/game/player", "share/katari/runtimes/linux/player");
        install(source_path("content/icon.svg"), "share/katari/icon.svg");
        install(source_path("game/web/index.html"), "share/katari/runtimes/web/index.html");
        prefix.write("share/katari/runtimes/web/player.wasm", "");
        for (const std::string target : {"linux", "web"})
            install(KATARI_BUILD "/pack-format.txt", "share/katari/runtimes/" + target + "/pack-format.txt");
    }

    Outcome pack(const std::string& target = "linux") const {
        return Process({prefix / "bin/katari", "pack", story.path(), "--target", target, "-o", game}).finish();
    }

    Folder prefix;
    Folder story;
    std::filesystem::path game = prefix / "my game";
};

}  // namespace katari
