#include "story/matching/identity.hpp"

#include "base/hash.hpp"
#include "base/unicode.hpp"

namespace katari {

LandmarkMaker::LandmarkMaker(std::string_view scene) : scene_(stable_hash(fold(scene))) {}

Landmark LandmarkMaker::make(Landmark::Kind kind, Index<Step> step, std::string_view speaker, std::string_view text,
                             std::string_view id) {
    const std::uint64_t words = words_of(kind, speaker, text);
    // One with an id still counts as a repeat, so that giving it one leaves its twins as they were.
    const std::uint64_t by_content = combine(combine(scene_, words), repeats_[words]++);
    return {id.empty() ? by_content : identity_from(id), words, step, kind, !id.empty()};
}

std::uint64_t identity_from(std::string_view id) {
    return stable_hash(fold(id));
}

std::uint64_t words_of(Landmark::Kind kind, std::string_view speaker, std::string_view text) {
    return stable_hash(text, stable_hash(fold(speaker), static_cast<std::uint64_t>(kind)));
}

std::uint64_t words_of(const step::Choose& choice) {
    std::uint64_t sum = 0;
    for (const step::Option& option : choice.options) sum += stable_hash(option.text.text);
    return combine(sum, choice.options.size());
}

}  // namespace katari
