#pragma once

#include "markup/builder.hpp"

namespace katari {

/// A tag as it is written, before anyone knows what it means.
struct WrittenTag {
    std::size_t offset = 0;
    std::size_t end = 0;  ///< After its `]`.
    bool closing = false;
    std::string name;  ///< Case-folded.
    std::string_view arguments;
    std::size_t arguments_offset = 0;
};

/// Whether the `[` at `offset` starts a tag, rather than being prose.
bool starts_tag(std::string_view source, std::size_t offset);

/// Divides the tag at `offset` into its name and its arguments. Nothing if it has no `]`.
std::optional<WrittenTag> split_tag(std::string_view source, std::size_t offset);

/// What an opening tag stands for: one tag, or those of a named style. Nothing after a fault.
std::vector<Tag> interpret(const WrittenTag& written, const Vocabulary& vocabulary, std::vector<Fault>& faults);

/// Does what `written` says to the line being built.
void apply_tag(const WrittenTag& written, const Vocabulary& vocabulary, const Scope& scope, MarkupBuilder& builder);

}  // namespace katari
