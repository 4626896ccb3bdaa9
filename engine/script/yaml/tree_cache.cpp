#include "script/yaml/tree_cache.hpp"

#include <cstring>

#include "base/hash.hpp"

namespace katari {
namespace {

using TreeEntry = YamlTree::Entry;
static_assert(std::has_unique_object_representations_v<TreeEntry>);

/// It is followed by the nodes, the texts and the file's name, and then by zeros up to a multiple of eight.
struct RecordHead {
    std::uint64_t key;
    std::uint64_t checksum;
    std::uint64_t nodes;
    std::uint32_t texts;
    std::uint32_t name;
};

std::string_view bytes_of(std::span<const TreeEntry> nodes) {
    return {reinterpret_cast<const char*>(nodes.data()), nodes.size_bytes()};
}

std::uint64_t checksum_of(const std::string& file, std::uint64_t key, const YamlTree& tree) {
    return stable_hash(tree.texts, stable_hash(bytes_of(tree.nodes), stable_hash(file, key)));
}

std::size_t padding_after(std::size_t size) {
    return (8 - size % 8) % 8;
}

}  // namespace

TreeCache::TreeCache(std::string bytes) {
    const auto owner = std::make_shared<const std::string>(std::move(bytes));
    for (std::string_view rest = *owner; rest.size() >= sizeof(RecordHead);) {
        RecordHead head{};
        std::memcpy(&head, rest.data(), sizeof head);
        rest.remove_prefix(sizeof head);
        const std::uint64_t claimed = head.nodes * sizeof(TreeEntry) + head.texts + head.name;
        const auto size = static_cast<std::size_t>(claimed);
        if (head.nodes > rest.size() || claimed + padding_after(size) > rest.size()) break;
        const std::span nodes(reinterpret_cast<const TreeEntry*>(rest.data()), static_cast<std::size_t>(head.nodes));
        const std::string name(rest.substr(nodes.size_bytes() + head.texts, head.name));
        records_[name] = {head.key, {nodes, rest.substr(nodes.size_bytes(), head.texts), owner}, head.checksum};
        rest.remove_prefix(size + padding_after(size));
    }
}

std::optional<YamlTree> TreeCache::find(const std::string& file, std::uint64_t key) {
    std::unique_lock held(lock_);
    const auto found = records_.find(file);
    if (found == records_.end() || found->second.key != key) return std::nullopt;
    Record& record = found->second;
    held.unlock();  // No two threads ask for one file.
    if (record.checksum && record.checksum != checksum_of(file, record.key, record.tree)) return std::nullopt;
    record.checksum.reset();
    record.is_used = true;
    return record.tree;
}

void TreeCache::keep(const std::string& file, std::uint64_t key, YamlTree tree) {
    const std::scoped_lock held(lock_);
    bytes_kept_ += tree.texts.size();
    records_[file] = {key, std::move(tree), std::nullopt, true};
}

void TreeCache::write(const std::function<void(std::string_view)>& add) const {
    for (const auto& [file, record] : records_) {
        if (!record.is_used) continue;
        const YamlTree& tree = record.tree;
        const RecordHead head{record.key, checksum_of(file, record.key, tree), tree.nodes.size(),
                              static_cast<std::uint32_t>(tree.texts.size()), static_cast<std::uint32_t>(file.size())};
        std::string bytes(reinterpret_cast<const char*>(&head), sizeof head);
        bytes.append(bytes_of(tree.nodes)).append(tree.texts).append(file);
        add(bytes.append(padding_after(bytes.size()), '\0'));
    }
}

}  // namespace katari
