#include "compiled/parts.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/files.hpp"
#include "base/hash.hpp"
#include "base/require.hpp"
#include "compiled/archive.hpp"
#include "story/scene_list.hpp"

namespace katari {
namespace {

/// A part of this size is read in well under a frame. A million lines make about 100 parts, and itch.io allows 1,000
/// files.
constexpr std::size_t usual_part_bytes = 1 << 20;
constexpr std::size_t checksum_digits = 16;

std::string checksum_of(std::string_view bytes) {
    return fmt::format("{:016x}", stable_hash(bytes));
}

[[noreturn]] void refuse(const std::string& name, std::string_view fault) {
    throw DamagedStoryError(
        fmt::format("the game's files are damaged: {} is {}; download or install it again", name, fault));
}

}  // namespace

void refuse_altered(const std::string& name) {
    refuse(name, "not as it was packed");
}

std::string read_or_refuse(const Files& files, const std::string& name) {
    try {
        return files.read(name);
    } catch (const Error&) {
        refuse(name, "missing or unreadable");
    }
}

void write_checked(const std::filesystem::path& file, std::string_view bytes) {
    append_to_file(file, checksum_of(bytes).append(bytes));
}

std::string read_checked(const Files& files, const std::string& name) {
    std::string bytes = read_or_refuse(files, name);
    if (bytes.size() < checksum_digits ||
        !bytes.starts_with(checksum_of(std::string_view(bytes).substr(checksum_digits))))
        refuse_altered(name);
    return bytes.erase(0, checksum_digits);
}

void PartWriter::add(std::string block) {
    waiting_bytes_ += block.size();
    waiting_.push_back(std::move(block));
    if (waiting_bytes_ >= usual_part_bytes) write_part();
}

std::vector<Part> PartWriter::finish() {
    if (!waiting_.empty()) write_part();
    return std::move(parts_);
}

void PartWriter::write_part() {
    const std::string bytes = encode(waiting_);
    parts_.push_back(
        {fmt::format("{}-{}.bin", stem_, parts_.size() + 1), blocks_written_, bytes.size(), stable_hash(bytes)});
    append_to_file(folder_ / parts_.back().file, bytes);
    blocks_written_ += waiting_.size();
    waiting_.clear();
    waiting_bytes_ = 0;
}

PartReader::PartReader(std::shared_ptr<const Files> files, std::vector<Part> parts)
    : files_(std::move(files)), parts_(std::move(parts)) {
    for (const Part& part : parts_) {
        // A part that has yet to be downloaded is checked when it is read.
        if (!files_->prefetch(part.file)) continue;
        std::error_code error;
        const std::uintmax_t size = std::filesystem::file_size(files_->fetch(part.file), error);
        if (error) refuse(part.file, "missing or unreadable");
        if (size != part.bytes) refuse_altered(part.file);
    }
}

std::string_view PartReader::block(std::size_t number) {
    const Part& part = part_holding(parts_, number);
    if (&part != open_) {
        open_ = nullptr;
        open_bytes_ = read_or_refuse(*files_, part.file);
        if (stable_hash(open_bytes_) != part.hash) refuse_altered(part.file);
        open_blocks_ = decode<std::vector<std::string_view>>(open_bytes_);
        open_ = &part;
    }
    return open_blocks_.at(number - part.first_block);
}

const Part& part_holding(const std::vector<Part>& parts, std::size_t block) {
    const auto after = std::ranges::upper_bound(parts, block, {}, &Part::first_block);
    KATARI_REQUIRE(after != parts.begin());
    return *std::prev(after);
}

}  // namespace katari
