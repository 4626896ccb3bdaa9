#pragma once

#include <functional>
#include <map>
#include <mutex>

#include "script/yaml/yaml_tree.hpp"

namespace katari {

/// The trees of files that had no faults, so that only those that have changed are parsed again.
/// Any thread may find and keep.
class TreeCache {
public:
    TreeCache() = default;
    /// Reads what `write` gave. A damaged record is treated as absent.
    explicit TreeCache(std::string bytes);

    /// `key` is a hash of all that decides the tree.
    std::optional<YamlTree> find(const std::string& file, std::uint64_t key);
    void keep(const std::string& file, std::uint64_t key, YamlTree tree);

    /// How many bytes of text have been kept since it was made.
    std::size_t bytes_kept() const { return bytes_kept_; }
    /// Gives the trees that have been found or kept, in pieces.
    void write(const std::function<void(std::string_view)>& add) const;

private:
    struct Record {
        std::uint64_t key = 0;
        YamlTree tree;
        std::optional<std::uint64_t> checksum;  ///< Until it has been checked.
        bool is_used = false;
    };

    std::mutex lock_;
    std::map<std::string, Record> records_;
    std::size_t bytes_kept_ = 0;
};

}  // namespace katari
