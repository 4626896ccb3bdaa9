#include "sdl/speech.hpp"

#include <atomic>
#include <csignal>
#include <utility>

#include "sdl/sdl.hpp"

namespace katari::sdl {

namespace {

/// The newest message that has ended or been cancelled. libspeechd gives its callbacks nothing of their caller's.
std::atomic<std::size_t>& last_message_ended() {
    static std::atomic<std::size_t> id = 0;
    return id;
}

/// The public start of libspeechd's `SPDConnection`.
struct Callbacks {
    using Callback = void (*)(std::size_t message, std::size_t client, int state);

    Callback on_begin;
    Callback on_end;
    Callback on_cancel;
};

}  // namespace

/// The few calls of libspeechd.h that are needed.
struct Speech::Service {
    static constexpr int threaded = 1;          ///< SPD_MODE_THREADED
    static constexpr int at_end = 2;            ///< SPD_END
    static constexpr int at_cancel = 8;         ///< SPD_CANCEL
    static constexpr int replaces_earlier = 3;  ///< SPD_TEXT

    ~Service() {
        if (connection != nullptr) find<void(void*)>("spd_close")(connection);
    }

    template <class Function>
    Function* find(const char* name) const {
        return reinterpret_cast<Function*>(SDL_LoadFunction(library.get(), name));
    }

    void connect() {
#ifdef SIGPIPE
        std::signal(SIGPIPE, SIG_IGN);  // The service may die, and must not take the game with it.
#endif
        library.reset(SDL_LoadObject("libspeechd.so.2"));
        if (library) {
            auto* const open = find<void*(const char*, const char*, const char*, int)>("spd_open");
            connection = open("katari", "main", nullptr, threaded);
        }
        failed = connection == nullptr;
        if (connection == nullptr) return;
        auto& callbacks = *static_cast<Callbacks*>(connection);
        callbacks.on_end = callbacks.on_cancel = [](std::size_t message, std::size_t, int) {
            last_message_ended() = std::max(last_message_ended().load(), message);
        };
        for (const int when : {at_end, at_cancel}) find<int(void*, int)>("spd_set_notification_on")(connection, when);
    }

    void say(const std::string& text, const std::string& language) {
        if (!std::exchange(has_tried, true)) connect();
        if (connection == nullptr) return;
        if (!language.empty()) find<int(void*, const char*)>("spd_set_language")(connection, language.c_str());
        last_message =
            std::max(0, find<int(void*, int, const char*)>("spd_say")(connection, replaces_earlier, text.c_str()));
    }

    void stop() const {
        if (connection != nullptr) find<int(void*)>("spd_cancel")(connection);
    }

    Handle<void, SDL_UnloadObject> library;
    void* connection = nullptr;
    bool has_tried = false;
    std::atomic<bool> failed = false;
    std::atomic<int> unsent = 0;  ///< Texts that are still in the queue.
    std::atomic<std::size_t> last_message = 0;
};

Speech::Speech() : service_(std::make_unique<Service>()) {}

Speech::~Speech() = default;

void Speech::say(std::string text, std::string language) {
    using namespace std::chrono_literals;
    overdue_ = std::chrono::steady_clock::now() + 10s + std::ssize(text) * 250ms;
    ++service_->unsent;
    queue_.add([this, text = std::move(text), language = std::move(language)] {
        service_->say(text, language);
        --service_->unsent;
    });
}

void Speech::stop() {
    if (is_speaking()) queue_.add([this] { service_->stop(); });
}

bool Speech::is_speaking() const {
    const bool is_unfinished = service_->unsent > 0 || last_message_ended() < service_->last_message;
    return is_unfinished && std::chrono::steady_clock::now() < overdue_;
}

bool Speech::take_failure() {
    return service_->failed.exchange(false);
}

}  // namespace katari::sdl
