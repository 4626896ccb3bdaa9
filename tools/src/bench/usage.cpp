#include "usage.hpp"

#include <fstream>

namespace katari {

Usage::Usage(const Process& process) {
    const std::string id = std::to_string(process.id());
    for (const auto& thread : std::filesystem::directory_iterator("/proc/" + id + "/task")) {
        double nanoseconds = 0;
        std::ifstream(thread.path() / "schedstat") >> nanoseconds;
        cpu += Seconds(nanoseconds / 1e9);
        if (thread.path().filename() == id) main_thread = Seconds(nanoseconds / 1e9);
    }
    std::ifstream status("/proc/" + id + "/status");
    for (std::string word; status >> word;) {
        if (word == "VmHWM:") status >> peak_mib;
    }
    peak_mib /= 1024;
}

}  // namespace katari
