#pragma once

#include <filesystem>

namespace katari {

/// On the web, a packed game's files stay on the server until they are needed. Elsewhere these do nothing.

/// Gives whether `file` can be read without waiting, and starts to fetch it if not.
bool fetch_soon(const std::filesystem::path& file);
/// Waits for it. One that cannot be fetched is left missing.
void fetch_now(const std::filesystem::path& file);

}  // namespace katari
