#pragma once

#include "cli/report.hpp"

/// The `katari` command. command_line.cpp declares each subcommand's arguments to CLI11, which fills in that
/// subcommand's options struct. A function in a file named after the subcommand (`check`, `pack`, `run`...) then joins
/// the engine and the tools to do the work, and returns a `Status`. Results go to standard output, through report.hpp;
/// logs and progress go to standard error.
namespace katari {

/// Parses the arguments of `katari`, runs the command that they name, and reports any failure.
Status run_command_line(int argc, const char* const* argv);

}  // namespace katari
