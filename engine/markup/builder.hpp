#pragma once

#include <span>

#include "markup/markup.hpp"

namespace katari {

/// Collects a line's text and marks for the parser, and keeps track of what is open.
/// A span is known by its opener as written: a delimiter such as `%`, or a tag's name.
/// Each `offset` is a place in the source.
class MarkupBuilder {
public:
    explicit MarkupBuilder(std::vector<Fault>& faults) : faults_(faults) {}

    void add_text(std::string_view text) { markup_.text += text; }
    void add_value(Expression expression, std::size_t offset);
    void add_command(Tag tag, std::size_t offset);
    std::size_t text_size() const { return markup_.text.size(); }
    bool has_content() const { return content() > 0; }

    /// Opens one span for each of `tags`; they close together.
    void open(std::string_view opener, std::span<const Tag> tags, std::size_t offset);
    void open(std::string_view opener, const Tag& tag, std::size_t offset) { open(opener, {&tag, 1}, offset); }
    /// Closes the innermost span of `opener`, which must be open.
    void close(std::string_view opener);
    /// Reports the innermost span of `opener` as never closed, and closes it so that parsing can go on.
    void abandon(std::string_view opener);

    /// Whether a span of `opener` is open. Spans opened outside the present branch do not count.
    bool is_open(std::string_view opener) const;
    /// Whether the span of `opener` that is open has nothing in it yet.
    bool is_empty(std::string_view opener) const;

    /// Opens a set of branches, such as `[if]`.
    void begin_select(Select select, std::size_t offset);
    /// The innermost open set of branches; null if there is none, or if it has had its `[else]`.
    const Select* open_select() const;
    /// Ends the present branch and starts another. With no key, it is the `[else]`.
    void begin_branch(std::optional<std::string> key);
    /// Closes the innermost set of branches. False if that is not of the kind `by`.
    bool end_select(Select::By by);

    void report(Fault fault) { faults_.push_back(std::move(fault)); }
    /// Reports faults found in a part of the source that starts at `offset`.
    void report(std::vector<Fault> faults, std::size_t offset);

    Markup finish();

private:
    /// An opener whose closer has not come yet.
    struct OpenSpans {
        std::string opener;
        std::size_t offset;
        std::uint32_t first_span;  ///< It opened the spans numbered from this up to `end_span`.
        std::uint32_t end_span;
        std::size_t content_before;
    };

    /// A set of branches whose closing tag has not come yet.
    struct OpenSelect {
        std::size_t offset;
        std::size_t head;                ///< Its `Select` mark.
        std::size_t spans_outside;       ///< How many of `open_` were open before it.
        std::vector<std::size_t> exits;  ///< The `SkipTo` marks that must be told where it ends.
    };

    template <class What>
    void add_mark(What what, std::size_t offset = 0);
    std::vector<OpenSpans>::const_iterator innermost(std::string_view opener) const;
    std::size_t spans_outside() const { return selects_.empty() ? 0 : selects_.back().spans_outside; }
    std::size_t content() const { return markup_.text.size() + values_; }
    void abandon_branch_spans();
    Select& select_of(const OpenSelect& open) { return std::get<Select>(markup_.marks[open.head].what); }
    std::uint32_t add_skip_target();

    std::vector<Fault>& faults_;
    Markup markup_;
    std::vector<OpenSpans> open_;
    std::vector<OpenSelect> selects_;
    std::uint32_t spans_ = 0;
    std::size_t values_ = 0;
};

}  // namespace katari
