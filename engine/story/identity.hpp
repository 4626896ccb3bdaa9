#pragma once

#include <unordered_map>

#include "story/story.hpp"

namespace katari {

/// Gives the lines and options of one scene their identities, in order. Players' files hold the
/// results, so the recipe can never change.
class IdentityMaker {
public:
    explicit IdentityMaker(std::string_view scene);

    /// `speaker` is empty for narration, and `id` where the author gave none.
    LineIdentity line(std::string_view speaker, std::string_view text, std::string_view id);
    std::uint64_t option(std::string_view text, std::string_view id);

private:
    std::uint64_t scene_;
    std::unordered_map<std::uint64_t, std::uint32_t> repeats_;
};

}  // namespace katari
