#include "support/made_fonts.hpp"

#include "base/bytes.hpp"
#include "base/files.hpp"
#include "text/system_fonts.hpp"

namespace katari {
namespace {

std::map<std::string, std::string> tables_of(std::string_view font) {
    const auto number = [font](std::size_t at, std::size_t length) {
        return number_at(font, at, length, ByteOrder::big);
    };
    std::map<std::string, std::string> tables;
    for (std::size_t nth = 0, at = 12; nth < number(4, 2); ++nth, at += 16)
        tables.emplace(font.substr(at, 4), font.substr(number(at + 8, 4), number(at + 12, 4)));
    return tables;
}

}  // namespace

std::string installed_font(const std::string& family, bool bold) {
    return read_file(system_fonts()->find(family, {.bold = bold}).value().file);
}

std::string shorts(std::initializer_list<int> numbers) {
    std::string bytes;
    for (const int number : numbers) bytes += to_bytes(number, 2, ByteOrder::big);
    return bytes;
}

std::string with_tables(const std::string& font, std::map<std::string, std::string> tables) {
    tables.merge(tables_of(font));
    std::string directory = shorts({1, 0, static_cast<int>(tables.size()), 0, 0, 0});
    const std::size_t start = directory.size() + 16 * tables.size();
    std::string data;
    for (const auto& [tag, table] : tables) {
        directory += tag + shorts({0, 0}) + to_bytes(start + data.size(), 4, ByteOrder::big) +
                     to_bytes(table.size(), 4, ByteOrder::big);
        data.append(table).append((4 - table.size() % 4) % 4, '\0');
    }
    return directory + data;
}

std::string made_variable(const std::string& font) {
    constexpr int style_name = 2;
    std::string axes = shorts({1, 0, 16, 2, 1, 20, 9, 8}) + "wght" + shorts({100, 0, 400, 0, 900, 0, 0, style_name});
    for (int weight = 100; weight <= 900; weight += 100) axes += shorts({style_name, 0, weight, 0});
    const auto glyphs = static_cast<int>(number_at(tables_of(font).at("maxp"), 4, 2, ByteOrder::big));
    const int end = 20 + 2 * (glyphs + 1);
    std::string no_changes = shorts({1, 0, 1, 0, 0, end, glyphs, 0, 0, end});
    no_changes.resize(end);
    return with_tables(font, {{"fvar", axes}, {"gvar", no_changes}});
}

}  // namespace katari
