#pragma once

#include <random>

#include "support/stories.hpp"

namespace katari {

enum class Tongue : std::uint8_t { english, chinese, arabic, emoji, mixed };

/// Lines of 40 to 120 letters, or about 40 Chinese characters, with words as unevenly common as real ones.
/// KATARI_BENCH_SEED gives other text.
class Corpus {
public:
    Corpus();
    std::string line(Tongue tongue);
    /// English with that many characters that are not spaces.
    std::string glyphs(std::size_t count);

private:
    const std::string& pick(const Strings& words);

    std::mt19937 random_;
    Strings english_;
    Strings chinese_;
    Strings arabic_;
};

/// The size and form of a generated story.
struct Shape {
    std::size_t lines = 100;
    std::size_t lines_in_a_scene = 100;
    bool is_one_file = false;
    Tongue tongue = Tongue::english;
    std::size_t voices = 0;
    bool branches = false;  ///< Each scene ends with a choice, which sets a flag that a later scene reads.
};

/// A story that runs from `start` through `scene_0` and the rest to a choice. `shake` and `still` are scenes that stay
/// put.
class MadeStory : public Folder {
public:
    explicit MadeStory(const Shape& shape);

    std::vector<Strings> scenes;  ///< The lines of each numbered scene.
    std::string shaking;          ///< The line of the scene `shake`.
    std::string still;            ///< The line of the scene `still`.
};

/// Generates a story, or reuses the last one if it had the same `name`. The reference lasts until another is asked for.
const MadeStory& story_named(const std::string& name, const Shape& shape);

}  // namespace katari
