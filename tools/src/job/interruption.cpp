#include "job/interruption.hpp"

#include <csignal>

#include "base/diagnostic.hpp"

namespace katari {
namespace {

volatile std::sig_atomic_t waiting_signal = 0;

}  // namespace

DeferredInterruption::DeferredInterruption() {
    const auto defer = [this](int number) {
        earlier_.emplace_back(number, std::signal(number, [](int caught) { waiting_signal = caught; }));
        if (earlier_.back().second == SIG_IGN) std::signal(number, SIG_IGN);
    };
    defer(SIGINT);
    defer(SIGTERM);
#ifdef SIGHUP
    defer(SIGHUP);
#endif
}

DeferredInterruption::~DeferredInterruption() {
    for (const auto& [number, handler] : earlier_) std::signal(number, handler);
    if (waiting_signal != 0) std::raise(waiting_signal);
}

bool DeferredInterruption::is_waiting() {
    return waiting_signal != 0;
}

void DeferredInterruption::check() {
    if (is_waiting()) throw Error("interrupted");
}

}  // namespace katari
