#include "saves/read_mark_file.hpp"

#include <charconv>

#include <fmt/compile.h>
#include <fmt/format.h>

#include "base/files.hpp"
#include "base/hash.hpp"
#include "base/unicode.hpp"
#include "save/stored_file.hpp"

namespace katari {
namespace {

constexpr std::string_view format_name = "katari read marks ";
constexpr std::string_view header = "katari read marks 1";
constexpr std::size_t field_width = 17;
constexpr std::size_t record_width = 4 * field_width - 1;

std::optional<ReadMark> parse_record(std::string_view line) {
    if (line.size() != record_width) return std::nullopt;
    std::array<std::uint64_t, 4> fields{};
    for (std::size_t i = 0; i < fields.size(); ++i) {
        const char* start = line.data() + i * field_width;
        if (std::from_chars(start, start + field_width - 1, fields[i], 16).ptr != start + field_width - 1)
            return std::nullopt;
    }
    return ReadMark{fields[0], fields[1], fields[2], fields[3]};
}

std::uintmax_t size_of(const std::filesystem::path& file) {
    std::error_code missing;
    const std::uintmax_t size = std::filesystem::file_size(file, missing);
    return missing ? 0 : size;
}

}  // namespace

std::vector<ReadMark> parse_read_marks(std::string_view text, std::string_view name) {
    std::vector<ReadMark> marks;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find('\n', start), text.size());
        const std::string_view line = text.substr(start, end - start - (end > start && text[end - 1] == '\r' ? 1 : 0));
        if (line.starts_with(format_name) && line.size() > format_name.size() && line != header) {
            throw NewerFileError(std::string(name) + " is from a newer version of the game");
        }
        // A line that is no record was cut short by a crash.
        if (const auto mark = parse_record(line)) marks.push_back(*mark);
        start = end + 1;
    }
    return marks;
}

std::string safe_file_name(std::string_view text) {
    constexpr std::size_t longest = 100;
    std::string name;
    for (std::size_t at = 0; at < text.size() && name.size() < longest;) {
        const char32_t character = next_character(text, at);
        const bool at_edge = name.empty() || at == text.size();
        const bool unsafe = is_control(character) ||
                            std::u32string_view(U"/\\:*?\"<>|").find(character) != std::u32string_view::npos ||
                            (at_edge && (character == '.' || character == ' '));
        name += unsafe ? "_" : to_utf8(character);
    }
    return name;
}

std::string data_folder_name(std::string_view story_id) {
    const std::string name = safe_file_name(story_id);
    return name == story_id ? name : fmt::format("{}-{:08x}", name, stable_hash(story_id) >> 32);
}

std::vector<ReadMark> ReadMarkFile::load() {
    try {
        const std::string text = read_if_there(file_);
        std::vector<ReadMark> marks = parse_read_marks(text, file_.filename().string());
        known_size_ = text.size();
        if (!marks.empty() || text.starts_with(header) || header.starts_with(text)) return marks;

        const std::string aside = set_aside(file_).filename().string();
        const std::string kept = read_if_there(backup());
        warning_ = fmt::format("the read marks were damaged; they are kept as {}{}", aside,
                               kept.empty() ? "" : ", and their backup is used");
        if (!kept.empty()) write_file(file_, kept);
        return parse_read_marks(kept, backup().filename().string());
    } catch (const Error& error) {
        warning_ = fmt::format("{}; lines read now will not be remembered", error.what());
        usable_ = false;
        return {};
    }
}

bool ReadMarkFile::has_grown_elsewhere() const {
    return usable_ && size_of(file_) != known_size_;
}

void ReadMarkFile::back_up() {
    try {
        const std::string text = appended_ ? read_file(file_) : "";
        if (text.starts_with(header)) write_file(backup(), text);
    } catch (const Error& error) {
        warning_ = error.what();
    }
}

bool ReadMarkFile::append(std::span<const ReadMark> marks) {
    if (marks.empty() || !usable_) return usable_;
    const bool is_new = size_of(file_) == 0;
    // The break in front keeps these from running on from a record that was cut short.
    std::string text = fmt::format("{}\n", is_new ? header : "");
    for (const auto& [id, words, before, after] : marks) {
        fmt::format_to(std::back_inserter(text), FMT_COMPILE("{:016x} {:016x} {:016x} {:016x}\n"), id, words, before,
                       after);
    }
    try {
        append_to_file(file_, text);
        known_size_ += text.size();
        appended_ = true;
        return true;
    } catch (const Error& error) {
        if (!std::exchange(warned_, true)) warning_ = error.what();
        return false;
    }
}

}  // namespace katari
