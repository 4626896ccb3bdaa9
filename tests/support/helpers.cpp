#include "support/helpers.hpp"

#include <thread>

namespace katari {

std::string random_text(std::mt19937& random, const Strings& pieces, std::size_t most) {
    std::string text;
    for (std::size_t count = 1 + random() % most; count > 0; --count) text += pieces[random() % pieces.size()];
    return text;
}

std::string repeated(std::string_view text, std::size_t times) {
    std::string all;
    for (std::size_t i = 0; i < times; ++i) all += text;
    return all;
}

void wait_until(const std::function<bool()>& condition, const std::string& what, Seconds patience) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) throw Error("gave up waiting for " + what);
        std::this_thread::sleep_for(std::chrono::microseconds(500));
    }
}

}  // namespace katari
