#include "job/child.hpp"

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

namespace katari {
namespace {

#ifdef _WIN32

/// A Windows program is given one line, which it splits again at spaces outside quotes.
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

/// Gives an `errno`.
int spawn(const std::string& program, char** argv, int input, std::intptr_t& process) {
    const int own_input = _dup(STDIN_FILENO);
    _dup2(input, STDIN_FILENO);
    process = _spawnvp(_P_NOWAIT, program.c_str(), argv);
    const int error = process == -1 ? errno : 0;
    _dup2(own_input, STDIN_FILENO);
    close(own_input);
    return error;
}

bool succeeds(std::intptr_t process) {
    int status = 0;
    return _cwait(&status, process, 0) != -1 && status == 0;
}

/// The end of its input is enough.
void stop(std::intptr_t /*process*/) {}

#else

std::string as_argument(std::string_view word) {
    return std::string(word);
}

int open_pipe(std::array<int, 2>& ends) {
    std::signal(SIGPIPE, SIG_IGN);  // So that its failure is an error here, not the end of this process.
    return pipe(ends.data()) != 0 ? -1 : fcntl(ends[1], F_SETFD, FD_CLOEXEC);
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

bool succeeds(std::intptr_t process) {
    int status = 0;
    return waitpid(static_cast<pid_t>(process), &status, 0) == process && WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

void stop(std::intptr_t process) {
    kill(static_cast<pid_t>(process), SIGKILL);
}

#endif

}  // namespace

Child::Child(std::vector<std::string> words, const std::string& if_missing)
    : failure_(words[0] + " could not make the file; its own message is above") {
    const std::string program = words[0];
    std::vector<char*> argv;
    argv.reserve(words.size() + 1);
    for (std::string& word : words) argv.push_back((word = as_argument(word)).data());
    argv.push_back(nullptr);

    std::array<int, 2> ends{-1, -1};
    const int error = open_pipe(ends) != 0 ? errno : spawn(program, argv.data(), ends[0], process_);
    close(ends[0]);
    input_ = ends[1];
    if (error == 0) return;
    close(input_);
    throw Error(error == ENOENT ? if_missing
                                : "cannot start " + program + ": " + std::generic_category().message(error));
}

Child::~Child() {
    if (input_ < 0) return;
    stop(process_);
    close_and_wait();
}

void Child::feed(std::span<const std::byte> bytes) const {
    while (!bytes.empty()) {
        const ssize_t written = write(input_, bytes.data(), static_cast<unsigned>(bytes.size()));
        if (written < 0 && errno != EINTR) throw Error(failure_);
        bytes = bytes.subspan(std::max<ssize_t>(written, 0));
    }
}

void Child::finish() {
    if (!close_and_wait()) throw Error(failure_);
}

bool Child::close_and_wait() {
    close(std::exchange(input_, -1));
    return succeeds(process_);
}

}  // namespace katari
