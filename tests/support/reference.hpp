#pragma once

#include <gtest/gtest.h>

#include "base/bitmap.hpp"

namespace katari {

/// Compares with tests/references/`name`.png, allowing for another version of FreeType. A picture that
/// differs is written to the working folder. With KATARI_ACCEPT=1 it becomes the reference instead.
testing::AssertionResult looks_like(const Bitmap& picture, const std::string& name);

/// The share of pixels that differ by more than `tolerance` in some colour. Sizes must match.
double share_differing(const Bitmap& a, const Bitmap& b, int tolerance);

}  // namespace katari
