#include "base/unicode.hpp"

#include <fstream>
#include <sstream>

#include <unicode/uchar.h>

#include "support/testing.hpp"
#include "support/typesetting.hpp"
#include "text/direction.hpp"

namespace katari {
namespace {

/// The cases of one of the Unicode Consortium's test files, where the unicode-data package installs them.
Strings unicode_cases(const std::string& name) {
    std::ifstream file("/usr/share/unicode/" + name);
    Strings cases;
    for (std::string line; std::getline(file, line);) {
        if (!line.empty() && line[0] != '#') cases.push_back(line.substr(0, line.find('#')));
    }
    return cases;
}

/// Each version of the standard changes where text breaks, so the files say nothing of an ICU that follows another.
bool files_match_icu() {
    std::string title;
    std::getline(std::ifstream("/usr/share/unicode/auxiliary/LineBreakTest.txt"), title);
    return title.empty() || title.find("-" U_UNICODE_VERSION ".") != std::string::npos;
}

struct BreakCase {
    std::string text;
    std::set<std::size_t> breaks;  ///< Within the text.
};

/// Reads "÷ 0020 × 0308 ÷". A surrogate cannot be written in UTF-8, so no story can hold such a case.
std::optional<BreakCase> parse_break_case(const std::string& line) {
    BreakCase parsed;
    std::istringstream words(line);
    for (std::string word; words >> word;) {
        if (word == "D800") return std::nullopt;
        if (word == "÷") parsed.breaks.insert(parsed.text.size());
        if (is_hex_digit(word[0])) parsed.text += to_utf8(static_cast<char32_t>(std::stoul(word, nullptr, 16)));
    }
    parsed.breaks.erase(0);
    parsed.breaks.erase(parsed.text.size());
    return parsed;
}

TextLayout lay_out_plain(const std::string& text) {
    return shared_typesetter().lay_out({text}, {.font = "Noto Sans"});
}

TEST(Unicode, Graphemes) {
    if (!files_match_icu()) GTEST_SKIP() << "unicode-data is not for Unicode " U_UNICODE_VERSION;
    const Strings cases = unicode_cases("auxiliary/GraphemeBreakTest.txt");
    ASSERT_GT(cases.size(), 500);
    Segmenter segmenter;
    for (const std::string& line : cases) {
        const auto parsed = parse_break_case(line);
        if (!parsed) continue;
        std::set<std::size_t> edges;
        for (const Cluster& grapheme : segmenter.graphemes(parsed->text)) edges.insert(grapheme.bytes.begin);
        edges.erase(0);
        EXPECT_EQ(edges, parsed->breaks) << line;
        // Shaping may join graphemes into one cluster, but never splits one.
        for (const Cluster& cluster : lay_out_plain(parsed->text).clusters) {
            EXPECT_TRUE(cluster.bytes.begin == 0 || edges.contains(cluster.bytes.begin)) << line;
        }
    }
}

/// Why the layout differs from the standard's default rules about a break at `at`; empty if it should not.
std::string why_rows_differ(const TextLayout& layout, std::size_t at, bool standard_breaks) {
    const auto after =
        std::ranges::find(layout.clusters, at, [](const Cluster& cluster) { return std::size_t{cluster.bytes.begin}; });
    if (after == layout.clusters.end()) return "a grapheme, such as a space with a mark on it, is never split";
    const Cluster& before = *std::prev(after);
    const auto is_point = [](const Cluster& cluster) {
        return cluster.first == '.' || cluster.first == ',' || cluster.first == ':';
    };
    if (!standard_breaks) return is_point(*after) && before.space ? "ICU starts a row with a number such as .35" : "";
    const bool binds = after->first == '%' || after->first == '$' || after->first == U'»' ||
                       (after - layout.clusters.begin() >= 2 && std::prev(after, 2)->first == U'«');
    if (before.space && binds) return "French keeps a guillemet or a unit with its word";
    if (before.first == 0xAD) return "a soft hyphen is not drawn, so it is no break";
    if (before.script == Script::hangul || after->script == Script::hangul) return "Korean breaks between words";
    if (before.first == '-' && before.bytes.begin == 0) return "ICU keeps a hyphen that starts a word with it";
    if (is_point(before) && is_digit(after->first)) return "ICU keeps a point with the digits after it";
    return "";
}

TEST(Unicode, LineBreaks) {
    if (!files_match_icu()) GTEST_SKIP() << "unicode-data is not for Unicode " U_UNICODE_VERSION;
    const Strings cases = unicode_cases("auxiliary/LineBreakTest.txt");
    ASSERT_GT(cases.size(), 7000);
    std::map<std::string, int> reasons;
    for (const std::string& line : cases) {
        const auto parsed = parse_break_case(line);
        if (!parsed) continue;
        const TextLayout layout = lay_out_plain(parsed->text);
        std::set<std::size_t> breaks;
        for (const Cluster& cluster : layout.clusters) {
            if (cluster.may_start_row) breaks.insert(cluster.bytes.begin);
        }
        for (std::size_t at = 1; at < parsed->text.size(); ++at) {
            if (breaks.contains(at) == parsed->breaks.contains(at)) continue;
            const std::string reason = why_rows_differ(layout, at, parsed->breaks.contains(at));
            EXPECT_NE(reason, "") << line << " at byte " << at;
            ++reasons[reason];
        }
    }
    for (const auto& [reason, count] : reasons) fmt::print("{:5} {}\n", count, reason);
}

std::vector<std::size_t> numbers_in(const std::string& field, int base) {
    std::vector<std::size_t> numbers;
    std::istringstream words(field);
    for (std::string word; words >> word;) numbers.push_back(std::stoul(word, nullptr, base));
    return numbers;
}

/// Why the layout may order `characters` otherwise than the standard; empty if it should not.
std::string why_order_differs(const std::vector<std::size_t>& characters) {
    const auto count = [&](std::size_t least, std::size_t most) {
        return std::ranges::count_if(characters, [&](std::size_t each) { return each >= least && each <= most; });
    };
    if (count(0x202A, 0x202E) > 0) return "ICU pairs brackets across explicit embeddings and overrides";
    if (count('(', '(') > 62) return "ICU pairs brackets deeper than the standard's limit of 63";
    return "";
}

TEST(Unicode, Directions) {
    const Strings cases = unicode_cases("BidiCharacterTest.txt");
    ASSERT_GT(cases.size(), 90'000);
    std::map<std::string, int> reasons;
    for (const std::string& line : cases) {
        Strings fields;
        std::istringstream stream(line);
        for (std::string field; std::getline(stream, field, ';');) fields.push_back(field);
        // A line runs the way of its first strong character, so a mark in front sets its direction.
        std::string text = fields[1] == "0" ? "\u200E" : fields[1] == "1" ? "\u200F" : "";
        std::map<std::size_t, std::size_t> numbered;
        const std::vector<std::size_t> characters = numbers_in(fields[0], 16);
        for (std::size_t i = 0; i < characters.size(); ++i) {
            numbered[text.size()] = i;
            text += to_utf8(static_cast<char32_t>(characters[i]));
        }
        const TextLayout layout = lay_out_plain(text);
        std::vector<std::size_t> expected = numbers_in(fields[4], 10);
        std::vector<std::size_t> order;
        for (const std::int32_t index : visual_order(layout.clusters)) {
            const auto found = numbered.find(layout.clusters[index].bytes.begin);
            if (found != numbered.end() && std::ranges::count(expected, found->second) > 0)
                order.push_back(found->second);
        }
        // A mark is inside its base's cluster, and has no place of its own.
        std::erase_if(expected, [&](std::size_t each) { return std::ranges::count(order, each) == 0; });
        if (order == expected) continue;
        EXPECT_NE(why_order_differs(characters), "") << line;
        ++reasons[why_order_differs(characters)];
    }
    for (const auto& [reason, count] : reasons) fmt::print("{:5} {}\n", count, reason);
}

}  // namespace
}  // namespace katari
