#include "ui/text_field.hpp"

#include <algorithm>

namespace katari {

void TextField::insert(std::string_view typed) {
    text_.insert(caret_, typed);
    caret_ += typed.size();
}

void TextField::press(EditKey key, const TextLayout& layout) {
    std::size_t before = 0;
    std::size_t after = text_.size();
    for (const Cluster& cluster : layout.clusters) {
        if (cluster.bytes.begin < caret_) before = cluster.bytes.begin;
        if (cluster.bytes.end > caret_) after = std::min<std::size_t>(after, cluster.bytes.end);
    }
    const bool runs_leftwards = !layout.clusters.empty() && layout.clusters.front().paragraph_level % 2 == 1;
    switch (key) {
        case EditKey::left: caret_ = runs_leftwards ? after : before; break;
        case EditKey::right: caret_ = runs_leftwards ? before : after; break;
        case EditKey::home: caret_ = 0; break;
        case EditKey::end: caret_ = text_.size(); break;
        case EditKey::backspace:
            text_.erase(before, caret_ - before);
            caret_ = before;
            break;
        case EditKey::forward_delete: text_.erase(caret_, after - caret_); break;
    }
}

float caret_position(const TextLayout& layout, std::size_t at) {
    if (layout.clusters.empty()) return 0;
    // It stands after the last character before it, or else before the first.
    const auto next =
        std::ranges::find_if(layout.clusters, [at](const Cluster& each) { return each.bytes.begin >= at; });
    const bool is_first = next == layout.clusters.begin();
    const Cluster& beside = is_first ? *next : *std::prev(next);
    const bool is_at_left = is_first == (beside.level % 2 == 0);
    return beside.x + (is_at_left ? 0 : beside.width);
}

}  // namespace katari
