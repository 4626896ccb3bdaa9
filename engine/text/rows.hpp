#pragma once

#include "text/layout.hpp"

namespace katari {

/// Fills `layout.rows`, each with as many clusters as fit in `width`. A stretch with nowhere to
/// break, and too long for a row, breaks between clusters.
void break_into_rows(float width, TextLayout& layout);

/// Gives each cluster its `x`, by its direction and its row's alignment.
void place_clusters(const RichText& text, const TextBox& box, TextLayout& layout);

/// Gives each row its height and its place on a page, and fills `layout.pages`.
void paginate(const TextBox& box, TextLayout& layout);

}  // namespace katari
