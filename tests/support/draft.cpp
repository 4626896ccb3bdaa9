#include "support/draft.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace katari {
namespace {

/// The first scenes are chapters, which go from one to the next. The rest are only called.
constexpr std::size_t chapters = 4;
constexpr std::size_t hub = 2;
constexpr std::size_t first_scenes = 7;
constexpr std::array stock_lines{"Yes.", "...", "What?"};
constexpr std::array stock_options{"Go to class", "Stay in bed", "Leave"};
constexpr std::array directions{"background: '#123456'", "background: '#654321'", "weather: rain",
                                "weather: none",         "layout: page",          "layout: box",
                                "{camera: zoom, to: 2}"};

}  // namespace

Draft::Draft(unsigned seed) : random_(seed) {
    for (std::size_t scene = 0; scene < first_scenes; ++scene) {
        Nodes steps{new_line()};
        for (std::size_t left = scene == hub ? 0 : 3 + below(scene < chapters ? 10 : 4); left > 0; --left)
            add_step(scene, 0, steps);
        if (scene == hub) {
            Node& menu = steps.emplace_back(Node{Node::Kind::choice, ++last_id_});
            for (int topics = 0; topics < 3; ++topics) {
                Nodes answer{line()};
                add_step(scene, 1, answer);
                answer.push_back({Node::Kind::jump, ++last_id_, "", hub});
                menu.children.push_back(
                    {Node::Kind::option, ++last_id_, "Ask about " + words(2), 0, topics > 0, answer});
            }
            menu.children.push_back({Node::Kind::option, ++last_id_, "Leave"});
        }
        if (scene + 1 < chapters) steps.push_back({Node::Kind::jump, ++last_id_, "", scene + 1});
        if (scene + 1 == chapters) steps.push_back({Node::Kind::end, ++last_id_, words(2)});
        add_scene(std::move(steps));
    }
}

std::size_t Draft::add_scene(Nodes steps) {
    scenes_.push_back({.text = words(1) + std::to_string(++last_id_), .children = std::move(steps)});
    return scenes_.size() - 1;
}

std::string Draft::words(std::size_t count) {
    Strings made(count);
    for (std::string& word : made) {
        for (std::size_t left = 2 + below(2); left > 0; --left) word += {"bdgklmprstvz"[below(12)], "aeiou"[below(5)]};
    }
    return fmt::format("{}", fmt::join(made, " "));
}

Draft::Node Draft::line() {
    Node made = new_line();
    if (below(6) == 0) made.text = stock_lines[below(stock_lines.size())];
    if (below(12) == 0) made.text = words(4) + " [cycle]a[or]b[/cycle] {luck}";
    return made;
}

Draft::Node Draft::choice(std::size_t scene, int depth) {
    Node made{Node::Kind::choice, ++last_id_};
    const bool is_stock = below(2) == 0;
    for (std::size_t nth = 0, count = 2 + below(2); nth < count; ++nth) {
        Node option{Node::Kind::option, ++last_id_, is_stock ? stock_options[nth] : words(3)};
        for (std::size_t left = below(4); left > 0; --left) add_step(scene, depth + 1, option.children);
        made.children.push_back(std::move(option));
    }
    return made;
}

Draft::Node Draft::step(std::size_t scene, int depth) {
    const std::size_t roll = below(16);
    const std::size_t first_callee = std::max(chapters, scene + 1);
    if (roll < 2) return {Node::Kind::direction, ++last_id_, directions[below(directions.size())]};
    if (roll < 4) return {Node::Kind::set, ++last_id_, fmt::format("+= {}", 1 + below(3)), below(2)};
    if (roll == 4) return {Node::Kind::set, ++last_id_, "+= random(1, 99)", 2};
    if (roll < 7 && first_callee < first_scenes)
        return {Node::Kind::call, ++last_id_, "", first_callee + below(first_scenes - first_callee)};
    if (roll == 7 && depth < 2)
        return {Node::Kind::condition,
                ++last_id_,
                fmt::format("> {}", below(4)),
                below(2),
                false,
                {new_line(), step(scene, depth + 1)}};
    return roll < 10 && depth < 2 ? choice(scene, depth) : line();
}

/// A call has a line to lead into it. Two with nothing between would be the same to any reader, whichever was removed.
void Draft::add_step(std::size_t scene, int depth, Nodes& steps) {
    Node added = step(scene, depth);
    if (added.kind == Node::Kind::call) steps.push_back(new_line());
    steps.push_back(std::move(added));
}

std::string Draft::first_row(const Node& node) const {
    switch (node.kind) {
        case Node::Kind::line:
            return fmt::format("- {}: '{}'", node.subject == 0 ? "say" : speakers_[node.subject - 1], node.text);
        case Node::Kind::choice: return "- choice:";
        case Node::Kind::option: return "- text: " + node.text;
        case Node::Kind::call: return "- call: " + scenes_[node.subject].text;
        case Node::Kind::jump: return "- goto: " + scenes_[node.subject].text;
        case Node::Kind::set: return fmt::format("- set: {} {}", variables_[node.subject], node.text);
        case Node::Kind::condition: return fmt::format("- if: {} {}", variables_[node.subject], node.text);
        case Node::Kind::end: return "- end: " + node.text;
        case Node::Kind::direction:
        case Node::Kind::inlined_call: break;
    }
    return "- " + node.text;
}

void Draft::write(const Nodes& nodes, const std::string& indent, const StepPath& inlined, Strings& rows) {
    for (const Node& node : nodes) {
        StepPath path = inlined;
        if (node.kind != Node::Kind::call && node.kind != Node::Kind::inlined_call) path.push_back(node.id);
        if ((node.kind == Node::Kind::call || node.kind == Node::Kind::inlined_call) && !node.flag)
            path.push_back(node.id);
        if (node.kind == Node::Kind::inlined_call) {
            write(node.children, indent, path, rows);
            continue;
        }
        rows_[rows.size() + 1] = path;
        rows.push_back(indent + first_row(node));
        if (node.kind == Node::Kind::option && node.flag) rows.push_back(indent + "  once: true");
        const bool has_then = node.kind == Node::Kind::option || node.kind == Node::Kind::condition;
        if (has_then) rows.push_back(indent + "  then:");
        const std::size_t written = rows.size();
        write(node.children, indent + "    ", inlined, rows);
        if (has_then && rows.size() == written) rows.back() += " []";
    }
}

std::string Draft::text() {
    Strings renames;
    for (const auto& [former, name] : renamed_) renames.push_back(fmt::format("{}: {}", former, name));
    Strings rows{"id: draft",
                 fmt::format("speakers: [{}]", fmt::join(speakers_, ", ")),
                 fmt::format("variables: {{{}: 0}}", fmt::join(variables_, ": 0, ")),
                 fmt::format("renamed: {{{}}}", fmt::join(renames, ", ")),
                 "start: " + scenes_[0].text,
                 "scenes:"};
    rows_.clear();
    for (const Node& scene : scenes_) {
        rows.push_back("  " + scene.text + ':');
        const std::size_t written = rows.size();
        write(scene.children, "    ", {}, rows);
        if (rows.size() == written) rows.back() += " []";
    }
    return fmt::format("{}\n", fmt::join(rows, "\n"));
}

Draft::StepPath Draft::path_at(const Story& story, const SavedState& state) const {
    StepPath path;
    for (const CallFrame& frame : state.calls) append(path, rows_.at(story.at(frame.call).position.line));
    append(path, rows_.at(story.at(state.place).position.line));
    return path;
}

}  // namespace katari
