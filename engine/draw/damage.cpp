#include "draw/damage.hpp"

namespace katari {

void Damage::add(PixelRect area) {
    // Areas this close are cheaper to draw as one than to set up twice.
    constexpr int near = 24;
    area = area.intersection(window_);
    if (area.empty()) return;
    for (std::size_t i = 0; i < count_;) {
        if (count_ < areas_.size() && !areas_[i].grown(near).overlaps(area)) {
            ++i;
            continue;
        }
        area = area.united(areas_[i]);
        areas_[i] = areas_[--count_];
        i = 0;
    }
    areas_[count_++] = area;
}

void Damage::add_difference(std::span<const Quad> before, std::span<const Quad> after) {
    // Quads are mostly added in the middle of a list, which would misalign all those after them.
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
