#pragma once

#include "cli/report.hpp"
#include "story/state.hpp"
#include "theme/theme.hpp"

namespace katari {

/// Shows a story as text: plain down a pipe, and in colour, a line at a time, to a person.
class Terminal {
public:
    Terminal(const Story& story, const Theme& theme);

    /// Gives false if the reader has left.
    bool show_line(const StoryState& state, bool may_wait) const;
    void show_choice(const StoryState& state, std::optional<std::size_t> picked) const;
    static void show_end(const StoryState& state);

    /// The option that the reader picks, from 1. Nothing if there is no one to ask, or they leave.
    std::optional<std::size_t> ask(const StoryState& state, Format format) const;

private:
    std::string render(const RichText& text, ByteIndex from = {}) const;
    std::string list_options(const StoryState& state, std::optional<std::size_t> picked) const;

    const Story& story_;
    const Theme& theme_;
    bool has_reader_;
    bool colours_;
};

}  // namespace katari
