#pragma once

#include "script/asset_list.hpp"

namespace katari {

/// Parses nodes as markup, reporting faults where they are in the file and noting the files that tags name.
class MarkupReader {
public:
    MarkupReader(const Vocabulary& vocabulary, const Scope& scope, AssetList& assets)
        : vocabulary_(vocabulary), scope_(scope), assets_(assets) {}

    /// Reads a name or a label. These appear at once, so commands mean nothing in them.
    Markup read(Node node, std::string_view what) const;
    /// Reads a line whose markup is `source`, which starts `shift` bytes into the node's text.
    Markup read_line(Node node, std::string_view source, std::ptrdiff_t shift) const;

    const Vocabulary& vocabulary() const { return vocabulary_; }

private:
    const Vocabulary& vocabulary_;
    const Scope& scope_;
    AssetList& assets_;
};

}  // namespace katari
