#include "cli/ffmpeg.hpp"

#include <array>
#include <bit>
#include <cerrno>
#include <csignal>
#include <utility>

#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/diagnostic.hpp"

extern char** environ;  // NOLINT(readability-redundant-declaration): only glibc's headers declare it.

namespace katari {
namespace {

constexpr const char* failed = "FFmpeg could not make the file; its own message is above";

}  // namespace

FFmpeg::FFmpeg(PixelSize size, int frame_rate, const std::vector<std::string>& arguments) {
    std::vector<std::string> words{"ffmpeg",
                                   "-v",
                                   "error",
                                   "-y",
                                   "-f",
                                   "rawvideo",
                                   "-pixel_format",
                                   std::endian::native == std::endian::little ? "bgr0" : "0rgb",
                                   "-video_size",
                                   fmt::format("{}x{}", size.width, size.height),
                                   "-framerate",
                                   std::to_string(frame_rate),
                                   "-i",
                                   "pipe:0"};
    words.insert(words.end(), arguments.begin(), arguments.end());
    std::vector<char*> argv;
    argv.reserve(words.size() + 1);
    for (std::string& word : words) argv.push_back(word.data());
    argv.push_back(nullptr);

    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) throw Error("cannot start FFmpeg: " + std::generic_category().message(errno));
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
    const int error = posix_spawnp(&process_, argv[0], &actions, nullptr, argv.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[0]);
    if (error != 0) {
        close(ends[1]);
        throw Error(
            error == ENOENT
                ? "GIF and MP4 need FFmpeg, and there is no `ffmpeg` on the PATH; install it, or write PNG or WAV"
                : "cannot start FFmpeg: " + std::generic_category().message(error));
    }
    frames_ = ends[1];
    std::signal(SIGPIPE, SIG_IGN);  // So that its failure is an error here, not the end of this process.
}

FFmpeg::~FFmpeg() {
    if (frames_ >= 0) close_and_wait();
}

void FFmpeg::add_frame(const Bitmap& frame) const {
    for (auto bytes = std::as_bytes(std::span(frame.pixels)); !bytes.empty();) {
        const ssize_t written = write(frames_, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) throw Error(failed);
        bytes = bytes.subspan(std::max<ssize_t>(written, 0));
    }
}

void FFmpeg::finish() {
    if (!close_and_wait()) throw Error(failed);
}

bool FFmpeg::close_and_wait() {
    close(std::exchange(frames_, -1));
    int status = 0;
    return waitpid(process_, &status, 0) == process_ && WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

}  // namespace katari
