#pragma once

#include "story/translation.hpp"

namespace katari {

/// Steps that always run together. Only the last can decide, change a value or fail.
struct Block {
    Place first;
    Index<Step> last;
    /// Wherever it might lead, whatever the values. A call leads both in, and on to the step after.
    std::vector<Index<Block>> next;
    /// Blocks that lead to each other share a stage. Nothing leads to an earlier one.
    std::uint32_t stage = 0;
    std::uint32_t rank = 0;  ///< Orders all blocks by stage, and within one roughly as play does.
    bool in_loop = false;

    Place end() const { return {first.scene, last}; }
};

/// A story as a graph of blocks. Each scene is entered through a block with no steps, at the scene's own index.
class Flow {
public:
    /// `languages` are all those whose texts must be followed.
    Flow(const Story& story, std::span<const Translation> languages);

    const std::vector<Block>& blocks() const { return blocks_; }
    const Block& operator[](Index<Block> block) const { return blocks_[block]; }
    static Index<Block> entrance(Index<Scene> scene) { return Index<Block>(std::size_t{scene}); }
    bool is_entrance(Index<Block> block) const { return block < story_.scenes.size(); }
    Index<Block> block_at(Place place) const;

    /// Whether each block can follow from any of `starts`, or is one.
    std::vector<bool> closure(std::vector<Index<Block>> starts) const;

private:
    void add_blocks(Index<Scene> scene, std::span<const Translation> languages);
    std::vector<Index<Block>> postorder() const;
    void order();

    const Story& story_;
    std::vector<Block> blocks_;
};

}  // namespace katari
