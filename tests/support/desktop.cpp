#include "support/desktop.hpp"

#include <cstring>

#include "base/unicode.hpp"

namespace katari {
namespace {

Strings followed_by(Strings words, const Strings& more) {
    words.insert(words.end(), more.begin(), more.end());
    return words;
}

Strings play_command(const std::filesystem::path& story, const Strings& options, Opens opening) {
    return followed_by(followed_by({katari_program(), "play", story}, options),
                       opening == Opens::in_the_story ? Strings{"--scene", "start"} : Strings{});
}

}  // namespace

Desktop::Desktop()
    : server_({"Xvfb", "-displayfd", "1", "-screen", "0", "1600x900x24", "-fbdir", home.path(), "-nolisten", "tcp",
               "-noreset"}) {
    wait_until([this] { return server_.output_so_far().ends_with('\n'); }, "Xvfb");
    environment = {{"DISPLAY", ":" + std::string(trim(server_.output_so_far()))},
                   {"XDG_DATA_HOME", home.path()},
                   {"XDG_CACHE_HOME", home / "cache"}};
}

void Desktop::start_window_manager() {
    window_manager_.emplace(Strings{"openbox", "--sm-disable", "--startup", "touch " + (home / "managed").string()},
                            environment);
    wait_until([this] { return std::filesystem::exists(home / "managed"); }, "the window manager");
}

std::string Desktop::xdotool(Strings arguments) const {
    arguments.insert(arguments.begin(), "xdotool");
    return std::string(trim(Process(arguments, environment).finish().output));
}

std::string Desktop::window_named(const std::string& title) const {
    std::string id;
    wait_until(
        [&] {
            return !(id = xdotool({"search", "--onlyvisible", "--limit", "1", "--name", title})).empty();
        },
        "a window");
    return id;
}

Bitmap Desktop::screenshot() const {
    // The server keeps its screen in this file, after a header and a colour map.
    Bitmap screen({1600, 900});
    const std::string dump = home.read("Xvfb_screen0");
    const std::size_t size = screen.pixels.size() * sizeof(Pixel);
    std::memcpy(screen.pixels.data(), dump.data() + dump.size() - size, size);
    for (Pixel& pixel : screen.pixels) pixel |= 0xFF000000;
    return screen;
}

Launch::Launch(Strings command, const Environment& environment)
    : process_(followed_by(std::move(command), {"--trace", files_.write("trace", "")}), environment) {}

Launch::Launch(const Desktop& desktop, const std::filesystem::path& story, const Strings& options, Opens opening)
    : Launch(play_command(story, options, opening), desktop.environment) {}

Json Launch::await(const Json& fields) {
    Json found;
    const auto arrived = [&] {
        const std::vector<Json> all = events();
        while (seen_ < all.size()) {
            found = all[seen_++];
            if (has_fields(found, fields)) return true;
        }
        return false;
    };
    try {
        wait_until(arrived, fields.dump());
    } catch (const Error& error) {
        throw Error(std::string(error.what()) + '\n' + files_.read("trace") + process_.log_so_far());
    }
    return found;
}

}  // namespace katari
