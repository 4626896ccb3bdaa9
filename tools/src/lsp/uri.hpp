#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

/// Editors name files by `file:` URIs, which RFC 8089 defines.
namespace katari {

/// Reads `file:///path`, `file:/path` and `file://localhost/path`. Any other host is a network share on Windows, and
/// elsewhere gives nothing, as any other scheme does.
std::optional<std::filesystem::path> path_of_uri(std::string_view uri);

/// `path` must be absolute.
std::string uri_of_path(const std::filesystem::path& path);

}  // namespace katari
