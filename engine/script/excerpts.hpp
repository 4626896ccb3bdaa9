#pragma once

#include <filesystem>
#include <span>

#include "base/diagnostic.hpp"

namespace katari {

/// Fills in the source lines of diagnostics that were made after loading, by reading the files in
/// `folder` again. One whose file can no longer be read is left as it is.
void add_excerpts(const std::filesystem::path& folder, std::span<Diagnostic> diagnostics);

}  // namespace katari
