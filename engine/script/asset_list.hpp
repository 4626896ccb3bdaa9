#pragma once

#include <set>

#include "script/yaml/document.hpp"
#include "story/story.hpp"

namespace katari {

/// Says what is wrong with a path that a story gives. It looks through the folder only if a file is missing.
class FileChecker {
public:
    explicit FileChecker(const Files& files) : files_(files) {}

    std::optional<Fault> find_fault(const std::string& path);

private:
    Fault explain_missing(const std::string& path);

    const Files& files_;
    NameTable present_;
    std::size_t explained_ = 0;
};

/// Collects the files that a story names, to check them all at once.
class AssetList {
public:
    /// `at` is a byte of the node's text.
    void add(Asset::Kind kind, std::string_view path, Node node, std::size_t at = 0);
    /// For a file that was found by listing the folder, and so need not be looked for again.
    void add_listed(Asset::Kind kind, std::string_view path, Node node);
    /// Adds the file, if any, that `tag` names, and reports what else is wrong with its argument.
    void add(const Tag& tag, Node node, std::size_t at = 0);
    void append(const AssetList& more);

    /// Reports each mention of a file that is missing or outside the folder, and gives the others once each.
    std::vector<Asset> verify(const Files& files) const;
    std::vector<std::string> font_families() const { return {font_families_.begin(), font_families_.end()}; }

private:
    struct Mention {
        Asset::Kind kind;
        std::string path;
        Node node;
        std::size_t at;
        bool is_listed = false;
    };

    std::vector<Mention> mentions_;
    std::set<std::string> font_families_;
};

}  // namespace katari
