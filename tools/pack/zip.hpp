#pragma once

#include <filesystem>
#include <span>

#include "job/meter.hpp"

namespace katari {

/// Whether `zip` can be read, and has the file `name`.
bool zip_holds(const std::filesystem::path& zip, const char* name);

/// Writes the `files` of `folder` to `zip`, each under `prefix`. Throws `Error`.
void write_zip(const std::filesystem::path& zip, const std::filesystem::path& folder,
               std::span<const std::string> files, const std::string& prefix, Meter& meter);

}  // namespace katari
