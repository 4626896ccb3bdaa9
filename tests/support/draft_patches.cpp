// The edits that an author makes to a draft between releases.
#include <algorithm>

#include <fmt/format.h>

#include "support/draft.hpp"

namespace katari {

std::string Draft::patch(const StepPath& near) {
    using enum Node::Kind;
    const std::size_t roll = below(10);
    if (roll == 0) return rename();
    const auto spot = roll < 3   ? choose_spot(near, {call})
                      : roll < 5 ? choose_spot(near, {choice})
                                 : choose_spot(near, {line, set, direction, call, choice, condition});
    if (!spot) return "nothing";
    if (roll < 3) return edit_call(*spot);
    return roll < 5 ? edit_options(*spot) : edit_passage(*spot);
}

void Draft::gather(Nodes& nodes, std::size_t scene, std::vector<Spot>& spots) {
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        spots.push_back({&nodes, index, scene});
        gather(nodes[index].children, scene, spots);
    }
}

std::optional<Draft::Spot> Draft::choose_spot(const StepPath& near, std::initializer_list<Node::Kind> kinds) {
    std::vector<Spot> spots;
    for (std::size_t scene = 0; scene < scenes_.size(); ++scene) gather(scenes_[scene].children, scene, spots);
    std::erase_if(spots, [&](const Spot& spot) { return std::ranges::count(kinds, spot.node().kind) == 0; });
    const auto is_far = [&](const Spot& spot) {
        const auto end = spot.list->begin() + static_cast<std::ptrdiff_t>(std::min(spot.list->size(), spot.index + 2));
        return std::none_of(spot.at(), end, [&](const Node& node) { return std::ranges::count(near, node.id) > 0; });
    };
    if (below(2) == 0 && !std::ranges::all_of(spots, is_far)) std::erase_if(spots, is_far);
    return spots.empty() ? std::nullopt : std::optional(spots[below(spots.size())]);
}

/// With a scene past the last, whether they hold any `goto` or `end`.
bool Draft::leads_to(const Nodes& nodes, std::size_t scene) const {
    return std::ranges::any_of(nodes, [&](const Node& node) {
        if (node.kind == Node::Kind::jump || node.kind == Node::Kind::end) return true;
        if (node.kind == Node::Kind::call && (node.subject == scene || leads_to(scenes_[node.subject].children, scene)))
            return true;
        return leads_to(node.children, scene);
    });
}

std::size_t Draft::passage_length(const Spot& spot, bool only_lines) {
    std::size_t length = 0;
    for (const std::size_t most = 1 + below(4); length < most && spot.index + length < spot.list->size(); ++length) {
        const Node& node = *spot.at(length);
        if (leads_to({node}, scenes_.size()) || (only_lines && !node.children.empty())) break;
    }
    return length;
}

/// Changes a word, or adds one.
void Draft::reword(std::string& text) {
    const std::size_t space = text.rfind(' ', text.find(" [") - 1);
    if (std::ranges::count(text, ' ') < 2) return;
    if (below(2) == 0) {
        text.insert(space, ' ' + words(1));
    } else {
        text.replace(space + 1, 2, words(1).substr(0, 2));
    }
}

std::string Draft::edit_passage(const Spot& spot) {
    Node& node = spot.node();
    switch (below(9)) {
        case 0: spot.list->insert(spot.at(), {new_line(), line()}); return "add lines";
        case 1: {
            const auto original = choose_spot({}, {Node::Kind::line});
            // Beside its twin, no reader could say which was the copy.
            const auto is_twin = [&](const Node& each) { return each.text == original->node().text; };
            if (!original || std::ranges::any_of(*spot.list, is_twin)) return "nothing";
            Node copy = original->node();
            copy.id = ++last_id_;
            spot.list->insert(spot.at(), std::move(copy));
            return "copy a line";
        }
        case 2: spot.list->erase(spot.at(), spot.at(passage_length(spot, false))); return "delete";
        case 3:
            for (Node& each : std::span(spot.at(), passage_length(spot, true))) {
                if (each.kind == Node::Kind::line) each = new_line();
            }
            return "rewrite";
        case 4: {
            const std::size_t length = passage_length(spot, false);
            Nodes steps(spot.at(), spot.at(length));
            spot.list->insert(spot.list->erase(spot.at(), spot.at(length)),
                              {Node::Kind::call, ++last_id_, "", scenes_.size(), true});
            add_scene(std::move(steps));
            return "extract a scene";
        }
        case 5: {
            const std::size_t callee = below(scenes_.size() + 2);
            if (callee < scenes_.size() && (callee == spot.scene || leads_to(scenes_[callee].children, spot.scene)))
                return "nothing";
            spot.list->insert(
                spot.at(),
                {new_line(), {Node::Kind::call, ++last_id_, "", std::min(callee, scenes_.size())}, new_line()});
            if (callee >= scenes_.size())
                add_scene({new_line(), {Node::Kind::direction, ++last_id_, "weather: snow"}, line()});
            return "add a call";
        }
        case 6:
            if (node.kind == Node::Kind::set && node.subject < 2) node.text = fmt::format("+= {}", 4 + below(5));
            if (node.kind == Node::Kind::direction) node.text = fmt::format("background: '#{:06x}'", below(1 << 24));
            return "change a step";
        default:
            if (node.kind == Node::Kind::line) reword(node.text);
            return "reword";
    }
}

std::string Draft::edit_call(const Spot& spot) {
    if (below(2) == 0) {
        spot.list->erase(spot.at());
        return "remove a call";
    }
    Node& call = spot.node();
    call.kind = Node::Kind::inlined_call;
    call.children = scenes_[call.subject].children;
    return "inline a scene";
}

std::string Draft::edit_options(const Spot& spot) {
    Nodes& options = spot.node().children;
    const auto option = options.begin() + static_cast<std::ptrdiff_t>(below(options.size()));
    switch (below(6)) {
        case 0:
            options.insert(option, {Node::Kind::option, ++last_id_, words(3), 0, false, {new_line()}});
            return "add an option";
        case 1:
            // The way out of the hub stays.
            if (options.size() > 1 && option->text != "Leave") options.erase(option);
            return "remove an option";
        case 2: std::rotate(options.begin(), option, options.end()); return "reorder options";
        case 3: spot.list->insert(spot.at(1), choice(scenes_.size(), 2)); return "add a choice";
        default:
            if (option->text.size() > 14) option->text.insert(option->text.size() - 1, 1, 'h');
            return "respell an option";
    }
}

std::string Draft::rename() {
    const std::string name = words(1) + std::to_string(++last_id_);
    const bool is_declared = below(2) == 0;
    const auto change = [&](std::string& held) {
        if (is_declared) renamed_[held] = name;
        if (!is_declared) std::erase_if(renamed_, [&](const auto& entry) { return entry.second == held; });
        for (auto& [former, current] : renamed_) current = current == held ? name : current;
        held = name;
    };
    const std::size_t variable = below(2);
    switch (below(4)) {
        case 0:
            change(variables_[variable]);
            if (!is_declared) is_new_variable_[variable] = true;
            return "rename a variable";
        case 1: change(speakers_[below(2)]); return "rename a speaker";
        default: scenes_[below(scenes_.size())].text = name; return "rename a scene";
    }
}

}  // namespace katari
