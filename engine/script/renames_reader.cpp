#include "script/renames_reader.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/unicode.hpp"
#include "script/yaml/fields.hpp"

namespace katari {
namespace {

/// Follows `name` through any later renames. A circle of them gives one of its own names.
std::string_view latest_name(std::string_view name, const std::vector<Field>& renames) {
    for (std::size_t left = renames.size(); left > 0; --left) {
        const auto next =
            std::ranges::find(renames, fold(name), [](const Field& each) { return fold(each.key.text()); });
        if (next == renames.end()) break;
        name = next->value.text();
    }
    return name;
}

}  // namespace

void read_renames(Node table, Story& story) {
    NameTable endings;
    for (const Ending& ending : story.endings) endings.add(ending.name);
    const std::array<const NameTable*, 3> kinds{&story.scope.variables, &story.speaker_ids, &endings};
    const auto is_in_use = [&](std::string_view name) {
        return std::ranges::any_of(kinds, [&](const NameTable* kind) { return kind->find(name).has_value(); });
    };

    const std::vector<Field> renames = read_mapping(table, "`renamed`");
    for (const auto& [former, value] : renames) {
        if (!read_text(value, "a new name")) continue;
        const std::string_view name = is_in_use(value.text()) ? value.text() : latest_name(value.text(), renames);
        const auto has_both = [&, key = former.text()](const NameTable* kind) {
            return kind->find(name) && kind->find(key) && fold(key) != fold(name);
        };
        if (!is_in_use(name)) {
            NameTable all;
            for (const NameTable* kind : kinds) {
                for (const std::string& each : kind->spellings()) all.add(each);
            }
            value.error("bad-rename", fmt::format("there is no variable, speaker or ending {}", code_span(name)),
                        all.suggest(name, "Write the old name first. Scenes, lines and options need no entry."));
        } else if (std::ranges::any_of(kinds, has_both)) {
            former.error("bad-rename",
                         fmt::format("{} is still in use, so a save could mean either", code_span(former.text())),
                         "Give the one that has this name now another.");
        } else {
            story.renamed[fold(former.text())] = name;
        }
    }
}

}  // namespace katari
