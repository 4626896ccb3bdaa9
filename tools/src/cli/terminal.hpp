#pragma once

#include "cli/report.hpp"
#include "playback/events.hpp"
#include "theme/theme.hpp"

namespace katari {

/// Shows a story as text: plain down a pipe, and in colour, a line at a time, to a person.
class Terminal {
public:
    Terminal(const Story& story, const Theme& theme, Translation translation);

    /// With `may_wait`, it waits for Enter if a person is reading. Gives false if the input has ended.
    bool show_line(const StoryState& state, bool may_wait) const;
    void show_options(std::span<const RichText> options, std::optional<std::size_t> picked) const;
    /// A card, a question or the end. Other events show nothing.
    void show(const Event& event) const;

    /// Each gives nothing if the input is not a terminal, or ends. A pick counts from 1; 0 lets time run out.
    std::optional<std::size_t> ask_to_pick(std::span<const RichText> options, bool may_stay_silent,
                                           Format format) const;
    std::optional<std::string> ask_to_type(const event::Question& question) const;
    /// Whether standard input is a terminal.
    bool is_interactive() const { return is_interactive_; }

private:
    std::string render(const RichText& text, ByteIndex from = {}) const;
    std::string list_options(std::span<const RichText> options, std::optional<std::size_t> picked) const;

    const Story& story_;
    const Theme& theme_;
    Translation translation_;
    bool is_interactive_;
    bool colours_;
};

}  // namespace katari
