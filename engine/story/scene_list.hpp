#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <mutex>

#include "base/diagnostic.hpp"
#include "base/index_iterator.hpp"
#include "story/steps.hpp"

namespace katari {

/// A packed story's files are not as they were written. Scenes are read as play reaches them, so this may come at any
/// step.
class DamagedStoryError : public Error {
public:
    using Error::Error;
};

/// A line, choice, option, call or question: something that stored data may point at. It is known by its content, not
/// by its position, so that it can be found after edits around it.
struct Landmark {
    enum class Kind : std::uint8_t { line, choice, option, call, question };

    std::uint64_t id = 0;     ///< A hash of the author's `id`; else of the scene, `words`, and which repeat it is.
    std::uint64_t words = 0;  ///< A hash of its kind, its speaker and its text without markup.
    Index<Step> step;
    Kind kind = Kind::line;
    bool named = false;  ///< Whether the author gave it an `id`.
};

struct Scene {
    std::string file;
    std::vector<Step> steps;           ///< The last is always a `Return`.
    std::vector<Landmark> landmarks;   ///< In the order of their steps.
    std::size_t landmarks_before = 0;  ///< In all earlier scenes.
};

/// A story's scenes. Those of a pack are read when they are first asked for, so that a long game launches as soon as a
/// short one; code that runs in a player should therefore not walk them all. A scene never moves once it has been read.
/// Copies share the scenes, and any thread may use them.
class SceneList {
public:
    using value_type = Scene;
    /// It is called for one scene at a time, and may throw `Error`.
    using Reader = std::function<Scene(std::size_t)>;

    SceneList() : SceneList(std::vector<Scene>()) {}
    explicit SceneList(std::vector<Scene> scenes);
    SceneList(std::size_t size, Reader reader);

    std::size_t size() const { return shared_->slots.size(); }
    bool empty() const { return size() == 0; }
    IndexIterator<SceneList> begin() const { return {*this, 0}; }
    IndexIterator<SceneList> end() const { return {*this, size()}; }

    /// Throws `Error` if it has to be read and cannot be.
    const Scene& operator[](std::size_t index) const {
        const Slot& slot = shared_->slots[index];
        if (!slot.is_read.load(std::memory_order_acquire)) read(index);
        return slot.scene;
    }

    /// The scenes that the reader has given, in that order, leaving out the first `known`.
    std::vector<std::size_t> read_since(std::size_t known) const;

private:
    struct Slot {
        std::atomic<bool> is_read = false;
        Scene scene;
    };

    struct Shared {
        explicit Shared(std::size_t size) : slots(size) {}

        std::vector<Slot> slots;
        std::mutex lock;
        Reader reader;
        std::vector<std::size_t> read;
    };

    void read(std::size_t index) const;

    std::shared_ptr<Shared> shared_;
};

}  // namespace katari
