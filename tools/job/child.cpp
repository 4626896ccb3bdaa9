#include "job/child.hpp"

#include <array>
#include <csignal>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/diagnostic.hpp"

namespace katari {

Child::Child(std::vector<std::string> words, const std::string& if_missing)
    : failure_(words[0] + " could not make the file; its own message is above") {
    std::vector<char*> argv;
    argv.reserve(words.size() + 1);
    for (std::string& word : words) argv.push_back(word.data());
    argv.push_back(nullptr);

    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) throw Error("cannot start " + words[0] + ": " + std::generic_category().message(errno));
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
    pid_t process = 0;
    const int error = posix_spawnp(&process, argv[0], &actions, nullptr, argv.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[0]);
    if (error != 0) {
        close(ends[1]);
        throw Error(error == ENOENT ? if_missing
                                    : "cannot start " + words[0] + ": " + std::generic_category().message(error));
    }
    process_ = process;
    input_ = ends[1];
    std::signal(SIGPIPE, SIG_IGN);  // So that its failure is an error here, not the end of this process.
}

Child::~Child() {
    if (input_ < 0) return;
    kill(static_cast<pid_t>(process_), SIGKILL);
    close_and_wait();
}

void Child::feed(std::span<const std::byte> bytes) const {
    while (!bytes.empty()) {
        const ssize_t written = write(input_, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) throw Error(failure_);
        bytes = bytes.subspan(std::max<ssize_t>(written, 0));
    }
}

void Child::finish() {
    if (!close_and_wait()) throw Error(failure_);
}

bool Child::close_and_wait() {
    close(std::exchange(input_, -1));
    int status = 0;
    return waitpid(static_cast<pid_t>(process_), &status, 0) == process_ && WIFEXITED(status) &&
           WEXITSTATUS(status) == 0;
}

}  // namespace katari
