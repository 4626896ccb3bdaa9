#include "script/excerpts.hpp"

#include <map>

#include "script/yaml/source_text.hpp"

namespace katari {

void add_excerpts(const Files& files, std::span<Diagnostic> diagnostics) {
    std::map<std::string, std::vector<Diagnostic*>> by_file;
    for (Diagnostic& each : diagnostics) {
        if (each.excerpt.empty() && each.position.line > 0) by_file[each.file].push_back(&each);
    }
    for (const auto& [file, in_file] : by_file) {
        try {
            const SourceText source(files.read(file));
            const LineMap lines(file, source.text());
            for (Diagnostic* each : in_file) {
                Diagnostic located = lines.locate({.offset = lines.offset(each->position)});
                each->excerpt = std::move(located.excerpt);
                each->caret = located.caret;
            }
        } catch (const Error&) {
            continue;
        }
    }
}

}  // namespace katari
