#include "window/trace.hpp"

#include <cerrno>

#include <fmt/format.h>
#include <spdlog/spdlog.h>

namespace katari {

Trace::Trace(const std::filesystem::path& file) : file_(file, std::ios::binary) {
    if (!file_) throw Error(fmt::format("cannot write {}: {}", file.string(), std::generic_category().message(errno)));
}

void Trace::write(const Event& event, TraceStamp stamp) {
    if (!file_) return;
    file_ << to_json(event, stamp) + '\n' << std::flush;
    if (!file_) spdlog::warn("the trace stops here: {}", std::generic_category().message(errno));
}

}  // namespace katari
