#pragma once

#include <map>

#include "story/state.hpp"
#include "support/stories.hpp"

namespace katari {

/// A random story as its author sees it, which can be patched and written out again. It knows which step is which
/// through any edit, so a test can work out where a player ought to be without asking the engine.
class Draft {
public:
    /// Names a step however it is reworded, moved, extracted or inlined: the calls that lead to it, and then itself.
    using StepPath = std::vector<int>;

    explicit Draft(unsigned seed);

    /// Makes one edit, half the time at or beside a step in `near`. Gives what kind it was.
    std::string patch(const StepPath& near);
    std::string text();
    LoadedStory load() { return load_clean(text()); }

    /// These read the story that was last written.
    StepPath path_at(const Story& story, const SavedState& state) const;
    int option_id(const step::Option& option) const { return rows_.at(option.position.line).back(); }
    /// Whether a variable, counted as the story declares them, has been renamed without an entry in `renamed`.
    bool is_new_variable(std::size_t variable) const { return is_new_variable_[variable]; }
    void release() { is_new_variable_.assign(variables_.size(), false); }

    std::size_t below(std::size_t count) { return random_() % count; }

private:
    struct Node {
        enum class Kind : std::uint8_t {
            line,
            choice,
            option,
            call,
            inlined_call,
            jump,
            set,
            condition,
            direction,
            end
        };

        Kind kind = Kind::line;
        int id = 0;
        std::string text;
        std::size_t subject = 0;  ///< Its speaker (from 1), scene or variable.
        bool flag = false;        ///< An option is `once`; a call was made by extracting its scene.
        std::vector<Node> children;
    };
    using Nodes = std::vector<Node>;

    /// Somewhere to edit.
    struct Spot {
        Nodes* list = nullptr;
        std::size_t index = 0;
        std::size_t scene = 0;

        Node& node() const { return (*list)[index]; }
        Nodes::iterator at(std::size_t offset = 0) const {
            return list->begin() + static_cast<std::ptrdiff_t>(index + offset);
        }
    };

    std::string words(std::size_t count);
    Node line();
    Node new_line() { return {Node::Kind::line, ++last_id_, words(4 + below(6)), below(3)}; }
    Node choice(std::size_t scene, int depth);
    Node step(std::size_t scene, int depth);
    void add_step(std::size_t scene, int depth, Nodes& steps);
    std::size_t add_scene(Nodes steps);
    void write(const Nodes& nodes, const std::string& indent, const StepPath& inlined, Strings& rows);
    std::string first_row(const Node& node) const;

    void gather(Nodes& nodes, std::size_t scene, std::vector<Spot>& spots);
    std::optional<Spot> choose_spot(const StepPath& near, std::initializer_list<Node::Kind> kinds);
    bool leads_to(const Nodes& nodes, std::size_t scene) const;
    std::size_t passage_length(const Spot& spot, bool only_lines);
    void reword(std::string& text);
    std::string edit_passage(const Spot& spot);
    std::string edit_call(const Spot& spot);
    std::string edit_options(const Spot& spot);
    std::string rename();

    std::mt19937 random_;
    int last_id_ = 0;
    std::vector<Node> scenes_;
    Strings variables_{"gold", "love", "luck"};
    std::vector<bool> is_new_variable_ = std::vector<bool>(3);
    Strings speakers_{"mara", "jon"};
    std::map<std::string, std::string> renamed_;
    std::map<std::size_t, StepPath> rows_;  ///< The inlined calls around each row's step, and then that step.
};

}  // namespace katari
