#include "job/subprocess.hpp"

#include <algorithm>
#include <array>
#include <csignal>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <unistd.h>
#ifdef _WIN32
#include <process.h>
#else
#include <spawn.h>
#include <sys/wait.h>
#endif

#include "base/diagnostic.hpp"
#include "base/require.hpp"

#ifdef __APPLE__
extern char** environ;  // No header of macOS declares it.
#endif

namespace katari {
namespace {

#ifdef _WIN32

/// Quotes an argument, since Windows passes them all as one string. Backslashes are doubled only before a quote.
std::string as_argument(std::string_view word) {
    std::string quoted = "\"";
    std::size_t backslashes = 0;
    for (const char byte : word) {
        if (byte == '"') quoted.append(backslashes + 1, '\\');
        backslashes = byte == '\\' ? backslashes + 1 : 0;
        quoted += byte;
    }
    return quoted.append(backslashes, '\\') + '"';
}

int open_pipe(std::array<int, 2>& ends) {
    return _pipe(ends.data(), 1 << 20, _O_BINARY | _O_NOINHERIT);
}

/// Returns an `errno`, or zero. The child inherits this process's standard input, so that is swapped for the call.
int spawn(const std::string& program, char** argv, int input, std::intptr_t& process) {
    const int own_input = _dup(STDIN_FILENO);
    _dup2(input, STDIN_FILENO);
    process = _spawnvp(_P_NOWAIT, program.c_str(), argv);
    const int error = process == -1 ? errno : 0;
    _dup2(own_input, STDIN_FILENO);
    close(own_input);
    return error;
}

bool wait_for_success(std::intptr_t process) {
    int status = 0;
    return _cwait(&status, process, 0) != -1 && status == 0;
}

/// Closing its input makes it exit.
void stop(std::intptr_t /*process*/) {}

#else

std::string as_argument(std::string_view word) {
    return std::string(word);
}

int open_pipe(std::array<int, 2>& ends) {
    std::signal(SIGPIPE, SIG_IGN);  // Otherwise writing to a child that has died would end this process.
    if (pipe(ends.data()) != 0) return -1;
    return fcntl(ends[1], F_SETFD, FD_CLOEXEC);  // A child that held the writing end would never see its input end.
}

int spawn(const std::string& program, char** argv, int input, std::intptr_t& process) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    pid_t id = 0;
    const int error = posix_spawnp(&id, program.c_str(), &actions, nullptr, argv, environ);
    posix_spawn_file_actions_destroy(&actions);
    process = id;
    return error;
}

bool wait_for_success(std::intptr_t process) {
    int status = 0;
    return waitpid(static_cast<pid_t>(process), &status, 0) == process && WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

void stop(std::intptr_t process) {
    kill(static_cast<pid_t>(process), SIGKILL);
}

#endif

}  // namespace

Subprocess::Subprocess(std::vector<std::string> arguments, const std::string& if_missing) {
    KATARI_REQUIRE(!arguments.empty());
    failure_message_ = arguments[0] + " could not make the file; its own message is above";
    const std::string program = arguments[0];  // Unquoted, for the search along the PATH.
    std::vector<char*> argv;
    argv.reserve(arguments.size() + 1);
    for (std::string& argument : arguments) {
        argument = as_argument(argument);
        argv.push_back(argument.data());
    }
    argv.push_back(nullptr);

    std::array<int, 2> ends{-1, -1};
    const int error = open_pipe(ends) != 0 ? errno : spawn(program, argv.data(), ends[0], process_);
    close(ends[0]);
    input_ = ends[1];
    if (error == 0) return;
    close(input_);
    if (error == ENOENT) throw Error(if_missing);
    throw Error("cannot start " + program + ": " + std::generic_category().message(error));
}

Subprocess::~Subprocess() {
    if (input_ < 0) return;
    stop(process_);
    close_and_wait();
}

void Subprocess::write(std::span<const std::byte> bytes) const {
    KATARI_REQUIRE(input_ >= 0);
    while (!bytes.empty()) {
        const ssize_t written = ::write(input_, bytes.data(), static_cast<unsigned>(bytes.size()));
        if (written < 0 && errno != EINTR) throw Error(failure_message_);
        bytes = bytes.subspan(std::max<ssize_t>(written, 0));
    }
}

void Subprocess::finish() {
    KATARI_REQUIRE(input_ >= 0);
    if (!close_and_wait()) throw Error(failure_message_);
}

bool Subprocess::close_and_wait() {
    close(std::exchange(input_, -1));
    return wait_for_success(process_);
}

}  // namespace katari
