#pragma once

#include "cli/report.hpp"

namespace katari {

/// Parses the arguments of `katari`, runs the command that they name, and reports any failure.
Status run_command_line(int argc, const char* const* argv);

}  // namespace katari
