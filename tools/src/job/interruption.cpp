#include "job/interruption.hpp"

#include <csignal>

#include "base/diagnostic.hpp"

namespace katari {
namespace {

volatile std::sig_atomic_t pending_signal = 0;

}  // namespace

DeferredInterruption::DeferredInterruption() {
    const auto defer = [this](int number) {
        const auto previous = std::signal(number, [](int caught) { pending_signal = caught; });
        // A signal that the parent ignores, as `nohup` does, stays ignored.
        if (previous == SIG_IGN) std::signal(number, SIG_IGN);
        previous_handlers_.emplace_back(number, previous);
    };
    defer(SIGINT);
    defer(SIGTERM);
#ifdef SIGHUP
    defer(SIGHUP);
#endif
}

DeferredInterruption::~DeferredInterruption() {
    for (const auto& [number, handler] : previous_handlers_) std::signal(number, handler);
    if (pending_signal != 0) std::raise(pending_signal);
}

bool DeferredInterruption::is_pending() {
    return pending_signal != 0;
}

void DeferredInterruption::check() {
    if (is_pending()) throw Error("interrupted");
}

}  // namespace katari
