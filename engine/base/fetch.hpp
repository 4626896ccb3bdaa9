#pragma once

#include <filesystem>

/// On the web, a packed game's files stay on the server until they are needed. Elsewhere these do nothing.
namespace katari {

/// Returns whether `file` can be read without waiting, and starts to fetch it if not.
bool fetch_soon(const std::filesystem::path& file);
/// Fetches `file`, and blocks until it has come. A file that cannot be fetched stays missing.
void fetch_now(const std::filesystem::path& file);

}  // namespace katari
