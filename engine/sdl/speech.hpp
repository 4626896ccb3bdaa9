#pragma once

#include <memory>
#include <string>

#include "base/serial_queue.hpp"

namespace katari::sdl {

/// Reads text aloud through speech-dispatcher, which need not be installed. The service can be slow to
/// start, so all talk with it is on another thread.
class Speech {
public:
    Speech();
    Speech(const Speech&) = delete;
    Speech& operator=(const Speech&) = delete;
    ~Speech();

    /// In place of whatever it was saying.
    void say(std::string text, std::string language);
    /// True once, after the service has turned out not to be there.
    bool take_failure();

private:
    struct Service;
    std::unique_ptr<Service> service_;
    SerialQueue queue_;
};

}  // namespace katari::sdl
