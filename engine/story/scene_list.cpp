#include "story/scene_list.hpp"

#include "base/require.hpp"

namespace katari {

SceneList::SceneList(std::vector<Scene> scenes) : shared_(std::make_shared<Shared>(scenes.size())) {
    for (std::size_t index = 0; index < scenes.size(); ++index) {
        shared_->slots[index].scene = std::move(scenes[index]);
        shared_->slots[index].is_read = true;
    }
}

SceneList::SceneList(std::size_t size, Reader reader) : shared_(std::make_shared<Shared>(size)) {
    shared_->reader = std::move(reader);
}

void SceneList::read(std::size_t index) const {
    const std::scoped_lock held(shared_->lock);
    Slot& slot = shared_->slots[index];
    if (slot.is_read) return;  // Another thread has just read it.
    slot.scene = shared_->reader(index);
    shared_->read.push_back(index);
    slot.is_read = true;
}

std::vector<std::size_t> SceneList::read_since(std::size_t known) const {
    const std::scoped_lock held(shared_->lock);
    KATARI_REQUIRE(known <= shared_->read.size());
    return {shared_->read.begin() + static_cast<std::ptrdiff_t>(known), shared_->read.end()};
}

}  // namespace katari
