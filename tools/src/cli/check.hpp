#pragma once

#include "check/examine.hpp"
#include "cli/report.hpp"
#include "script/loader.hpp"

namespace katari {

struct CheckOptions {
    std::filesystem::path story;
    bool fix = false;
    bool words = false;
    Format format = Format::text;
};

/// Runs the whole checker under a progress bar, and adds source lines to the diagnostics that will be shown. Errors
/// come first, so that warnings never crowd them out of a terminal.
std::vector<Diagnostic> find_every_fault(const LoadedStory& loaded);

/// `katari check`.
Status check(const CheckOptions& options);

/// SDL2_image and libgettextpo, for the checker and the language server.
Decoders library_decoders();

}  // namespace katari
