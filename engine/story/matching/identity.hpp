#pragma once

#include <unordered_map>

#include "story/story.hpp"

namespace katari {

/// Gives the landmarks of one scene their identities, in order. Players' files hold the results, so
/// the recipe can never change.
class LandmarkMaker {
public:
    explicit LandmarkMaker(std::string_view scene);

    /// `speaker` is empty but for a speaker's line, and `id` where the author gave none.
    Landmark make(Landmark::Kind kind, Index<Step> step, std::string_view speaker, std::string_view text,
                  std::string_view id = {});

private:
    std::uint64_t scene_;
    std::unordered_map<std::uint64_t, std::uint32_t> repeats_;
};

/// The identity of a line or an option to which its author gave `id`.
std::uint64_t identity_from(std::string_view id);
/// The hash for `Landmark::words`.
std::uint64_t words_of(Landmark::Kind kind, std::string_view speaker, std::string_view text);
/// A choice is known by its options, in whatever order they come.
std::uint64_t words_of(const step::Choose& choice);

}  // namespace katari
