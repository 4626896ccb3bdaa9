#include "draw/damage.hpp"

namespace katari {

void Damage::add(PixelRect area) {
    // Areas this close are cheaper to draw as one than to set up twice.
    constexpr int near = 24;
    area = area.intersection(window_);
    if (area.empty()) return;
    // Absorb each area that is near, or any at all if the list is full. The union is larger, so start again after each.
    for (std::size_t i = 0; i < count_;) {
        if (count_ < areas_.size() && !areas_[i].grown(near).overlaps(area)) {
            ++i;
            continue;
        }
        area = area.united(areas_[i]);
        --count_;
        areas_[i] = areas_[count_];
        i = 0;
    }
    areas_[count_] = area;
    ++count_;
}

void Damage::add_difference(std::span<const Quad> before, std::span<const Quad> after) {
    // Set aside the shared tail first. A quad added in the middle would otherwise make all those after it differ.
    while (!before.empty() && !after.empty() && before.back() == after.back()) {
        before = before.first(before.size() - 1);
        after = after.first(after.size() - 1);
    }
    for (std::size_t i = 0; i < std::max(before.size(), after.size()); ++i) {
        if (i < before.size() && i < after.size() && before[i] == after[i]) continue;
        if (i < before.size()) add(before[i].bounds());
        if (i < after.size()) add(after[i].bounds());
    }
}

}  // namespace katari
