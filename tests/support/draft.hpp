#pragma once

#include "support/stories.hpp"

namespace katari {

/// A random story as its author sees it, which can be edited and written out again.
class Draft {
public:
    explicit Draft(unsigned seed);

    /// Adds, removes, rewords, moves, renames or reorders something. The steps in `kept` may be changed in
    /// any of those ways but removal.
    void edit(const std::vector<int>& kept);
    LoadedStory load();

    /// Which step is on a line of the story that was last loaded.
    int step_at(const Story& story, Place place) const { return steps_by_line_.at(story.at(place).position.line); }
    std::size_t below(std::size_t count) { return random_() % count; }

private:
    struct Node {
        enum class Kind : std::uint8_t { line, choice, option, call, direction };

        Kind kind = Kind::line;
        int id = 0;
        std::string text;
        std::size_t scene = 0;
        std::vector<Node> children;
    };

    std::string words(std::size_t count);
    Node line();
    Node step(std::size_t scene, int depth);
    void reword(std::string& text);
    void gather(std::vector<Node>& nodes, std::vector<std::vector<Node>*>& lists);
    void write(const std::vector<Node>& nodes, const std::string& indent, Strings& rows);

    std::mt19937 random_;
    int last_id_ = 0;
    std::vector<Node> scenes_;
    std::vector<std::size_t> order_;
    std::map<std::size_t, int> steps_by_line_;
};

}  // namespace katari
