#pragma once

#include "check/files.hpp"
#include "job/progress_bar.hpp"
#include "locale/po_file.hpp"
#include "script/loader.hpp"

/// All that `katari check` adds to loading: it reads the translations, plays every route, decodes every asset, lays out
/// every line in every language, and looks for files that nothing uses. It sees the story only through its `Files`.
namespace katari {

/// What the checker borrows from libraries that it does not link: the image decoders and libgettextpo.
struct Decoders {
    ImageCheck& check_image;
    PoParser& parse_po;
};

/// Every fault of a story, errors first: those found in loading it, and those that are too slow to look for before
/// every play. Routes are played only if it loaded with no errors.
std::vector<Diagnostic> examine(const LoadedStory& loaded, ProgressBar& progress, const Decoders& decoders);

}  // namespace katari
