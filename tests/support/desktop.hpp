#pragma once

#include <optional>

#include "base/bitmap.hpp"
#include "support/process.hpp"

namespace katari {

/// A private X display, with a data folder that lasts from one game on it to the next.
class Desktop {
public:
    Desktop();

    void start_window_manager();
    /// Runs xdotool, and gives what it prints.
    std::string xdotool(Strings arguments) const;
    void press(const std::string& key) const { xdotool({"key", key}); }
    /// The id of the window whose title matches `title`, once there is one.
    std::string window_named(const std::string& title) const;
    Bitmap screenshot() const;

    Folder home;
    Environment environment;

private:
    Process server_;
    std::optional<Process> window_manager_;
};

enum class Opens : bool { in_the_story, on_the_title };

/// A game on a desktop, watched through its trace.
class Launch {
public:
    /// `command` is given `--trace FILE`.
    Launch(Strings command, const Environment& environment);
    /// `katari play`.
    Launch(const Desktop& desktop, const std::filesystem::path& story, const Strings& options = {},
           Opens opening = Opens::in_the_story);

    /// The next event that has all of `fields`.
    Json await(const Json& fields);
    Json await_line(const std::string& text) { return await({{"event", "line"}, {"text", text}}); }
    Json await_prompt() { return await({{"event", "prompt"}}); }
    std::vector<Json> events() const { return parse_json_lines(files_.read("trace")); }

    Process& process() { return process_; }

private:
    Folder files_;
    Process process_;
    std::size_t seen_ = 0;
};

}  // namespace katari
