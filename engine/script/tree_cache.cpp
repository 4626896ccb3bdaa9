#include "script/tree_cache.hpp"

namespace katari {

std::shared_ptr<const YamlTree> TreeCache::find(const std::string& file, std::uint64_t key) const {
    const std::scoped_lock held(lock_);
    const auto found = trees_.find(file);
    return found != trees_.end() && found->second.first == key ? found->second.second : nullptr;
}

void TreeCache::keep(const std::string& file, std::uint64_t key, std::shared_ptr<const YamlTree> tree) {
    const std::scoped_lock held(lock_);
    trees_[file] = {key, std::move(tree)};
}

}  // namespace katari
