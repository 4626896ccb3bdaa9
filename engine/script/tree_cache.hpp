#pragma once

#include <map>
#include <memory>
#include <mutex>

#include "script/yaml_tree.hpp"

namespace katari {

/// The trees of files that had no faults, so that only those that have changed are parsed again.
/// Any thread may use it.
class TreeCache {
public:
    /// `key` is a hash of all that decides the tree. Null if the file's was another.
    std::shared_ptr<const YamlTree> find(const std::string& file, std::uint64_t key) const;
    void keep(const std::string& file, std::uint64_t key, std::shared_ptr<const YamlTree> tree);

private:
    mutable std::mutex lock_;
    std::map<std::string, std::pair<std::uint64_t, std::shared_ptr<const YamlTree>>> trees_;
};

}  // namespace katari
