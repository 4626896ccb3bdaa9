#pragma once

#include "story/translation.hpp"

/// The story's control-flow graph, which takes no account of values.
///
/// Its strongly connected components are numbered in topological order, so no edge leads to an earlier component.
/// `Facts` relies on that to tell when a value can no longer be read, and the explorer to let branches meet again
/// before it goes on.
namespace katari {

/// A basic block: steps that always run together. Only the last can branch, change a value or fail.
struct Block {
    Place first;
    Index<Step> last;
    /// The blocks that may follow. For a call, these are the step after it and then the scene called.
    std::vector<Index<Block>> next;
    /// Its strongly connected component, counted from 1: blocks that lead to each other share one.
    std::uint32_t component = 0;
    std::uint32_t rank = 0;  ///< Orders all blocks by component, and within one roughly as play does.
    bool in_loop = false;

    /// The place of its last step.
    Place end() const { return {first.scene, last}; }
};

/// The first blocks are the scenes' entrances, in the order of the scenes. An entrance has no steps; it is where a
/// visit is counted. The other blocks follow in the order of their steps.
class FlowGraph {
public:
    /// A step ends its block if its text may fail in any of `languages`.
    FlowGraph(const Story& story, std::span<const Translation> languages);

    const std::vector<Block>& blocks() const { return blocks_; }
    const Block& operator[](Index<Block> block) const { return blocks_[block]; }
    static Index<Block> entrance(Index<Scene> scene) { return Index<Block>(std::size_t{scene}); }
    bool is_entrance(Index<Block> block) const { return block < story_.scenes.size(); }
    /// The block that holds the step at `place`.
    Index<Block> block_at(Place place) const;

    /// For each block, whether it is one of `starts` or can follow from one.
    std::vector<bool> reachable_from(std::vector<Index<Block>> starts) const;

private:
    void add_blocks(Index<Scene> scene, std::span<const Translation> languages);
    std::vector<Index<Block>> postorder() const;
    void order();

    const Story& story_;
    std::vector<Block> blocks_;
};

}  // namespace katari
