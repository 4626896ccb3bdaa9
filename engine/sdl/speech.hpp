#pragma once

#include <chrono>
#include <memory>
#include <string>

#include "base/serial_queue.hpp"

namespace katari::sdl {

/// Reads text aloud through speech-dispatcher, which need not be installed. The service can be slow to
/// start, so every call to it is made on another thread.
class Speech {
public:
    Speech();
    Speech(const Speech&) = delete;
    Speech& operator=(const Speech&) = delete;
    ~Speech();

    /// Interrupts whatever it was saying.
    void say(std::string text, std::string language);
    void stop();
    /// From `say` until the service has finished, been stopped or failed.
    bool is_speaking() const;
    /// Returns true once if connecting to the service has failed.
    bool take_failure();

private:
    struct Service;
    std::unique_ptr<Service> service_;
    std::chrono::steady_clock::time_point overdue_;  ///< A service that has died never says that it has finished.
    SerialQueue queue_;
};

}  // namespace katari::sdl
