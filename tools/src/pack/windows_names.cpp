#include "pack/windows_names.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "base/unicode.hpp"
#include "vfs/paths.hpp"

namespace katari {
namespace {

/// Why Windows cannot have a file or folder of this name; empty if it can.
std::string fault_in_name(std::string_view name) {
    static const NameTable devices{"con", "prn", "aux", "nul", "conin$", "conout$"};
    const std::string stem = fold(trim(name.substr(0, name.find('.'))));
    const bool is_port =
        stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) && is_ascii_digit(stem[3]);
    if (devices.find(stem) || is_port) return fmt::format("Windows keeps the name {} for a device", code_span(stem));
    if (const std::size_t at = name.find_first_of("<>:\"|?*"); at != std::string_view::npos)
        return fmt::format("a name on Windows cannot hold `{}`", name[at]);
    return name.ends_with('.') || name.ends_with(' ') ? "Windows drops a dot or a space at the end of a name" : "";
}

}  // namespace

std::vector<Diagnostic> find_names_that_windows_refuses(std::span<const Asset> assets) {
    std::vector<Diagnostic> found;
    std::map<std::string, std::string> by_folded_path;
    for (const Asset& asset : assets) {
        if (asset.kind == Asset::Kind::font) continue;  // A pack numbers these.
        const std::string path = portable_path(asset.path);
        std::string fault;
        for (const std::filesystem::path& part : std::filesystem::path(path)) {
            if (fault.empty()) fault = fault_in_name(part.string());
        }
        if (const std::string& first = by_folded_path.try_emplace(fold(path), path).first->second; first != path)
            fault = fmt::format("Windows cannot tell {} from {}", code_span(path), code_span(first));
        if (fault.empty()) continue;
        found.push_back({.code = "bad-name",
                         .file = asset.named_in,
                         .position = asset.position,
                         .message = fault,
                         .hint = fmt::format("Rename {}.", code_span(path))});
    }
    return found;
}

}  // namespace katari
