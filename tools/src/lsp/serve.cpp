// Joins a language server to standard input and output.
#include <condition_variable>
#include <deque>
#include <iostream>
#include <mutex>
#include <thread>
#include <utility>

#include <spdlog/spdlog.h>

#include "lsp/server.hpp"

namespace katari {
namespace {

/// Reads ahead, so that a burst of keystrokes is checked once.
struct Inbox {
    std::mutex lock;
    std::condition_variable filled;
    std::deque<std::string> frames;
    bool is_closed = false;

    void fill() {
        try {
            while (auto frame = read_frame(std::cin)) {
                const std::scoped_lock held(lock);
                frames.push_back(std::move(*frame));
                filled.notify_one();
            }
        } catch (const Error& error) {
            spdlog::error("{}", error.what());
        }
        const std::scoped_lock held(lock);
        is_closed = true;
        filled.notify_one();
    }
};

}  // namespace

int serve_on_standard_streams(const Decoders& decoders) {
    std::cin.tie(nullptr);  // Otherwise the reading thread would flush the output while this one writes it.
    const auto inbox = std::make_shared<Inbox>();
    // A thread cannot be woken from reading, so it is left to end with the process.
    std::thread([inbox] { inbox->fill(); }).detach();
    LanguageServer server(decoders, [](const Message& message) { std::cout << to_frame(message) << std::flush; });
    for (bool is_busy = false;; is_busy = server.catch_up()) {
        std::unique_lock held(inbox->lock);
        const auto has_news = [&] { return !inbox->frames.empty() || inbox->is_closed; };
        if (is_busy) {
            inbox->filled.wait_for(held, std::chrono::milliseconds(5), has_news);
        } else {
            inbox->filled.wait(held, has_news);
        }
        const std::deque<std::string> frames = std::exchange(inbox->frames, {});
        const bool is_closed = inbox->is_closed;
        held.unlock();
        for (const std::string& frame : frames) {
            server.receive(frame);
            if (const auto status = server.exit_status()) return *status;
        }
        if (is_closed && frames.empty()) return 1;  // The editor left without `exit`.
    }
}

}  // namespace katari
