#pragma once

#include <memory>

#include "vfs/files.hpp"

/// The files of a compiled story. Each is checked whole before any of it is used.
namespace katari {

/// Throws `DamagedStoryError`, for a file of a pack that is not as it was written.
[[noreturn]] void refuse_altered(const std::string& name);
/// Throws `DamagedStoryError` if it cannot be read.
std::string read_or_refuse(const Files& files, const std::string& name);

/// Writes a new file that starts with a checksum. Throws `Error`.
void write_checked(const std::filesystem::path& file, std::string_view bytes);
/// Throws `Error`, in words for a player, if the file is missing or damaged.
std::string read_checked(const Files& files, const std::string& name);

/// One file of a long run of blocks, such as a story's scenes. A player reads only the parts that it needs.
struct Part {
    std::string file;
    std::size_t first_block = 0;
    std::size_t bytes = 0;
    std::uint64_t hash = 0;  ///< It is kept apart from the file, so that a part from another pack is refused too.
};

/// Writes blocks into the files `stem-1.bin` and on, in `folder`.
class PartWriter {
public:
    PartWriter(std::filesystem::path folder, std::string stem) : folder_(std::move(folder)), stem_(std::move(stem)) {}

    void add(std::string block);
    std::vector<Part> finish();

private:
    void write_part();

    std::filesystem::path folder_;
    std::string stem_;
    std::vector<Part> parts_;
    std::vector<std::string> waiting_;
    std::size_t waiting_bytes_ = 0;
    std::size_t blocks_written_ = 0;
};

/// One thread at a time may use it. Each function throws `Error`.
class PartReader {
public:
    /// It refuses a part that is missing or cut short, and starts to fetch those that are on a server.
    PartReader(std::shared_ptr<const Files> files, std::vector<Part> parts);
    PartReader(const PartReader&) = delete;
    PartReader& operator=(const PartReader&) = delete;

    /// The bytes of a block. They are valid until the next call.
    std::string_view block(std::size_t number);

private:
    std::shared_ptr<const Files> files_;
    std::vector<Part> parts_;
    const Part* open_ = nullptr;
    std::string open_bytes_;
    std::vector<std::string_view> open_blocks_;
};

/// The one of `parts` that holds a block.
const Part& part_holding(const std::vector<Part>& parts, std::size_t block);

}  // namespace katari
