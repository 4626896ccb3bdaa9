#pragma once

#include <filesystem>
#include <span>
#include <vector>

#include "job/progress_bar.hpp"

namespace katari {

/// The names of the files in `zip`; none if it cannot be read.
std::vector<std::string> list_zip(const std::filesystem::path& zip);
/// The contents of one file in `zip`; empty if it cannot be read.
std::string read_from_zip(const std::filesystem::path& zip, const std::string& name);

/// Writes the `files` of `folder` to `zip`, each under `prefix`. Throws `Error`.
void write_zip(const std::filesystem::path& zip, const std::filesystem::path& folder,
               std::span<const std::string> files, const std::string& prefix, ProgressBar& progress);

}  // namespace katari
