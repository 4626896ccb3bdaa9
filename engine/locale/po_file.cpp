#include "locale/po_file.hpp"

#include "script/yaml/lines.hpp"

namespace katari {

std::size_t offset_in_po(std::string_view source, const PoEntry& entry, std::size_t at) {
    std::size_t place = std::min(source.find('"', entry.offset), source.size()) + 1;
    while (place < source.size()) {
        if (source[place] == '"') {
            const auto next = line_after(source, place);
            if (!next || source[next->content] != '"') break;
            place = next->content + 1;
        } else if (at-- > 0) {
            place += source[place] == '\\' ? 2 : 1;
        } else {
            break;
        }
    }
    return std::min(place, source.size());
}

}  // namespace katari
