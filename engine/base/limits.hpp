#pragma once

#include <cstddef>

/// What Katari refuses. docs/story-format.md lists the same numbers for authors.
namespace katari::limits {

inline constexpr std::size_t file_bytes = 256 << 20;
inline constexpr std::size_t line_characters = 10'000;
inline constexpr std::size_t answer_characters = 100;
inline constexpr std::size_t nesting = 100;
inline constexpr std::size_t call_depth = 1'000;
inline constexpr std::size_t silent_steps = 2'000'000;
inline constexpr std::size_t text_value_bytes = 40'000;
inline constexpr std::size_t journal_bytes = 8 << 20;
inline constexpr std::size_t faults_in_a_file = 10'000;
inline constexpr std::size_t image_side = 16'384;
inline constexpr std::size_t image_pixels = 40'000'000;
inline constexpr std::size_t sound_minutes = 20;
inline constexpr std::size_t recording_hours = 4;
/// Whole numbers up to here are exact.
inline constexpr double number = 1e15;

}  // namespace katari::limits
