#include "story/identity.hpp"

#include "base/hash.hpp"
#include "base/unicode.hpp"

namespace katari {

IdentityMaker::IdentityMaker(std::string_view scene) : scene_(stable_hash(fold(scene))) {}

LineIdentity IdentityMaker::line(std::string_view speaker, std::string_view text, std::string_view id) {
    const std::uint64_t words = stable_hash(text, stable_hash(fold(speaker)));
    // A line with an id still counts as a repeat, so that giving it one leaves its twins as they were.
    const std::uint64_t by_content = combine(combine(scene_, words), repeats_[words]++);
    return {id.empty() ? by_content : stable_hash(fold(id)), words};
}

std::uint64_t IdentityMaker::option(std::string_view text, std::string_view id) {
    // No speaker can have this id, so an option never counts as a repeat of a line.
    return line("choice", text, id).id;
}

}  // namespace katari
