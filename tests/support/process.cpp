#include "support/process.hpp"

#include <csignal>
#include <thread>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
extern char** environ;  // No header of macOS declares it.
#endif

namespace katari {
namespace {

std::vector<char*> pointers_to(Strings& words) {
    std::vector<char*> pointers;
    for (std::string& word : words) pointers.push_back(word.data());
    pointers.push_back(nullptr);
    return pointers;
}

}  // namespace

std::vector<Json> parse_json_lines(std::string_view text) {
    std::vector<Json> objects;
    for (std::size_t start = 0, end = 0; (end = text.find('\n', start)) != std::string_view::npos; start = end + 1) {
        objects.push_back(Json::parse(text.substr(start, end - start)));
    }
    return objects;
}

bool has_fields(const Json& object, const Json& fields) {
    Json merged = object;
    merged.update(fields);
    return merged == object;
}

std::vector<Json> Outcome::objects() const {
    return parse_json_lines(output);
}

Process::Process(const Strings& arguments, const Environment& environment) {
    Environment all = environment;
    all.insert({{"DISPLAY", ""},
                {"WAYLAND_DISPLAY", ""},
                {"XDG_RUNTIME_DIR", files_.path()},
                {"SDL_VIDEODRIVER", ""},
                {"SDL_AUDIODRIVER", "dummy"},
                {"XDG_CACHE_HOME", files_.path()},
                {"XDG_DATA_HOME", files_.path()}});
    for (char** entry = environ; *entry != nullptr; ++entry) {
        const std::string_view pair = *entry;
        all.emplace(pair.substr(0, pair.find('=')), pair.substr(pair.find('=') + 1));
    }
    Strings variables;
    for (const auto& [name, value] : all) {
        if (!value.empty()) variables.push_back(std::string(name).append("=").append(value));
    }
    Strings words = arguments;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, 0, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, 1, files_.write("output", "").c_str(), O_WRONLY, 0);
    posix_spawn_file_actions_addopen(&actions, 2, files_.write("log", "").c_str(), O_WRONLY, 0);
    // Whoever runs the tests may have these ignored, which a child would inherit.
    sigset_t defaults;
    sigemptyset(&defaults);
    for (const int number : {SIGINT, SIGHUP, SIGTERM, SIGPIPE}) sigaddset(&defaults, number);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigdefault(&attributes, &defaults);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF);

    const int error = posix_spawnp(&id_, words[0].c_str(), &actions, &attributes, pointers_to(words).data(),
                                   pointers_to(variables).data());
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    if (error != 0) throw Error("cannot start " + words[0]);
}

Process::~Process() {
    if (id_ == 0) return;
    signal(SIGTERM);
    for (int tries = 0; waitpid(id_, nullptr, WNOHANG) == 0; ++tries) {
        if (tries == 1000) signal(SIGKILL);
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
}

void Process::signal(int number) const {
    if (id_ != 0) kill(id_, number);
}

Outcome Process::finish(Seconds patience) {
    int status = 0;
    wait_until([&] { return waitpid(id_, &status, WNOHANG) == id_; }, "a program to end", patience);
    id_ = 0;
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), files_.read("output"),
            files_.read("log")};
}

std::string katari_program() {
    return KATARI_PROGRAM;
}

Outcome run_katari(Strings arguments, const Environment& environment) {
    arguments.insert(arguments.begin(), katari_program());
    return Process(arguments, environment).finish();
}

}  // namespace katari
