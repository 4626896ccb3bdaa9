// A line that parses must also resolve, lay out and be timed.
#include "base/unicode.hpp"
#include "fuzz.hpp"
#include "playback/box_layout.hpp"

namespace katari {

void fuzz(std::string_view input) {
    if (find_invalid_utf8(input) != std::string_view::npos) return;
    const LoadedStory& loaded = fuzzed_story();
    std::vector<Fault> faults;
    std::vector<MarkupPiece> pieces;
    const Markup markup = parse_markup(input, loaded.theme.vocabulary, loaded.story.scope, faults, &pieces);
    for (const Fault& fault : faults) LineMap("", input).locate(fault);
    if (!faults.empty()) return;
    static Typesetter typesetter;
    Memory memory = fresh_memory(loaded.story.scope, 0);
    fixed_text(markup);
    longest_text(markup, memory);
    animate_in_box(resolve(markup, memory, {"pl", 3}), {loaded.theme, typesetter});
}

}  // namespace katari
