#pragma once

#include "film/film.hpp"

namespace katari {

/// Writes `shot` as the kind of file that `file`'s extension names. A PNG shows the time `at`, or else
/// the first page once it is whole. Throws `Error`.
void export_line(const Shot& shot, const std::filesystem::path& file, std::optional<Seconds> at);

}  // namespace katari
