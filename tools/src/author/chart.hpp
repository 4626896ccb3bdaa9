#pragma once

#include "story/story.hpp"

/// The flow chart that `katari graph` draws. It is the story's control-flow graph with the lines left out, and takes no
/// account of values, so it shows routes that conditions may rule out.
namespace katari {

/// A story's scenes, choices and endings, and what leads from each to the next.
struct Chart {
    struct Node {
        /// A `junction` is a dot where branches meet again, which saves drawing an arrow from each to all that follows.
        enum class Kind : std::uint8_t { start, scene, choice, ending, junction };

        Kind kind = Kind::scene;
        std::string label;
    };
    struct Arrow {
        std::size_t from = 0;
        std::size_t to = 0;
        bool is_call = false;
        std::vector<std::string> labels;  ///< Each option that leads this way.
    };

    std::vector<Node> nodes;
    std::vector<Arrow> arrows;
};

Chart chart_of(const Story& story);
std::string to_dot(const Chart& chart);
std::string to_mermaid(const Chart& chart);

}  // namespace katari
