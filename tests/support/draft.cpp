#include "support/draft.hpp"

#include <fmt/format.h>

namespace katari {
namespace {

constexpr std::size_t scene_count = 4;
constexpr std::array stock_lines{"- Yes.", "- mara: ...", "- mara: What?"};
constexpr std::array directions{"- set: trust += random(1, 9)",
                                "- background: '#123456'",
                                "- background: '#654321'",
                                "- weather: rain",
                                "- weather: none",
                                "- layout: page",
                                "- layout: box"};

}  // namespace

Draft::Draft(unsigned seed) : random_(seed) {
    for (std::size_t scene = 0; scene < scene_count; ++scene) {
        Node made{.text = words(1) + std::to_string(++last_id_), .children = {line()}};
        for (std::size_t left = 6 + below(10); left > 0; --left) made.children.push_back(step(scene, 0));
        scenes_.push_back(std::move(made));
        order_.push_back(scene);
    }
}

std::string Draft::words(std::size_t count) {
    Strings made(count);
    for (std::string& word : made) {
        for (std::size_t left = 2 + below(2); left > 0; --left) word += {"bdgklmprstvz"[below(12)], "aeiou"[below(5)]};
    }
    return fmt::format("{}", fmt::join(made, " "));
}

Draft::Node Draft::line() {
    if (below(8) == 0) return {.id = ++last_id_, .text = stock_lines[below(stock_lines.size())]};
    const char* lead = below(2) == 0 ? "- mara: " : "- ";
    const char* value = below(6) == 0 ? " {trust} {random(1, 1000)}" : "";
    return {.id = ++last_id_, .text = lead + words(4 + below(7)) + value};
}

Draft::Node Draft::step(std::size_t scene, int depth) {
    const std::size_t roll = below(12);
    if (roll < 2) return {Node::Kind::direction, ++last_id_, directions[below(directions.size())]};
    if (roll == 2 && scene + 1 < scene_count)
        return {Node::Kind::call, ++last_id_, "", scene + 1 + below(scene_count - scene - 1)};
    if (roll != 3 || depth > 1) return line();
    Node choice{Node::Kind::choice, ++last_id_};
    for (std::size_t options = 2 + below(2); options > 0; --options) {
        Node option{Node::Kind::option, ++last_id_, words(3), 0, {line()}};
        for (std::size_t left = below(3); left > 0; --left) option.children.push_back(step(scene, depth + 1));
        choice.children.push_back(std::move(option));
    }
    return choice;
}

void Draft::reword(std::string& text) {
    const std::size_t space = text.rfind(' ', text.find(" {") - 1);
    if (std::ranges::count(text, ' ') < 2 || text[space - 1] == ':') return;
    below(2) == 0 ? text.insert(space, ' ' + words(1)) : text.replace(space + 1, 2, words(1));
}

void Draft::gather(std::vector<Node>& nodes, std::vector<std::vector<Node>*>& lists) {
    lists.push_back(&nodes);
    for (Node& node : nodes) {
        if (!node.children.empty()) gather(node.children, lists);
    }
}

void Draft::edit(const std::vector<int>& kept) {
    std::vector<std::vector<Node>*> lists;
    for (Node& scene : scenes_) gather(scene.children, lists);
    const auto is_kept = [&](const Node& node) { return std::ranges::count(kept, node.id) > 0; };
    // Half of the edits are at or beside what must be found again.
    if (below(2) == 0) std::erase_if(lists, [&](const auto* list) { return std::ranges::none_of(*list, is_kept); });
    std::vector<Node>& list = *lists[below(lists.size())];
    auto node = below(2) == 0 ? std::ranges::find_if(list, is_kept) : list.end();
    const auto anywhere = [&] { return list.begin() + static_cast<std::ptrdiff_t>(below(list.size())); };
    if (node == list.end()) node = anywhere();
    // One "Yes." among others, moved past them, would be a different one to any reader.
    const bool is_unique = node->kind != Node::Kind::call && std::ranges::count(stock_lines, node->text) == 0;

    switch (below(6)) {
        case 0:
            if (node->kind != Node::Kind::option) list.insert(node, Node{.id = ++last_id_, .text = "- " + words(6)});
            break;
        case 1:
            if (node->kind == Node::Kind::line && !is_kept(*node) && list.size() > 1) list.erase(node);
            break;
        case 2:
            if (node->kind == Node::Kind::line || node->kind == Node::Kind::option) reword(node->text);
            break;
        case 3:
            if (is_unique && (node->kind != Node::Kind::choice || is_kept(*node))) {
                const auto target = anywhere();
                target < node ? std::rotate(target, node, node + 1) : std::rotate(node, node + 1, target + 1);
            }
            break;
        case 4: scenes_[below(scene_count)].text = words(1) + std::to_string(++last_id_); break;
        default: std::swap(order_[below(scene_count)], order_[0]);
    }
}

void Draft::write(const std::vector<Node>& nodes, const std::string& indent, Strings& rows) {
    for (const Node& node : nodes) {
        steps_by_line_[rows.size() + 1] = node.id;
        switch (node.kind) {
            case Node::Kind::choice: rows.push_back(indent + "- choice:"); break;
            case Node::Kind::option:
                rows.insert(rows.end(), {indent + "- text: " + node.text, indent + "  then:"});
                break;
            case Node::Kind::call: rows.push_back(indent + "- call: " + scenes_[node.scene].text); break;
            default: rows.push_back(indent + node.text);
        }
        write(node.children, indent + "    ", rows);
    }
}

LoadedStory Draft::load() {
    Strings rows{"id: draft", "speakers: [mara]", "variables: {trust: 0}", "start: " + scenes_[0].text, "scenes:"};
    steps_by_line_.clear();
    for (const std::size_t scene : order_) {
        rows.push_back("  " + scenes_[scene].text + ':');
        write(scenes_[scene].children, "    ", rows);
    }
    return load_clean(fmt::format("{}\n", fmt::join(rows, "\n")));
}

}  // namespace katari
