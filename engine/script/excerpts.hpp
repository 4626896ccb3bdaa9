#pragma once

#include <span>

#include "base/diagnostic.hpp"
#include "vfs/files.hpp"

namespace katari {

/// Fills in the source lines of diagnostics that were made after loading, by reading their files
/// again. One whose file can no longer be read is left as it is.
void add_excerpts(const Files& files, std::span<Diagnostic> diagnostics);

}  // namespace katari
