#include "sdl/speech.hpp"

#include <atomic>
#include <csignal>
#include <utility>

#include "sdl/sdl.hpp"

namespace katari::sdl {

/// The few calls of libspeechd.h that are needed.
struct Speech::Service {
    static constexpr int single_threaded = 0;   ///< SPD_MODE_SINGLE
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
            connection = open("katari", "main", nullptr, single_threaded);
        }
        failed = connection == nullptr;
    }

    void say(const std::string& text, const std::string& language) {
        if (!std::exchange(has_tried, true)) connect();
        if (connection == nullptr) return;
        if (!language.empty()) find<int(void*, const char*)>("spd_set_language")(connection, language.c_str());
        find<int(void*, int, const char*)>("spd_say")(connection, replaces_earlier, text.c_str());
    }

    Handle<void, SDL_UnloadObject> library;
    void* connection = nullptr;
    bool has_tried = false;
    std::atomic<bool> failed = false;
};

Speech::Speech() : service_(std::make_unique<Service>()) {}

Speech::~Speech() = default;

void Speech::say(std::string text, std::string language) {
    queue_.add([this, text = std::move(text), language = std::move(language)] { service_->say(text, language); });
}

bool Speech::take_failure() {
    return service_->failed.exchange(false);
}

}  // namespace katari::sdl
