#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/diagnostic.hpp"

namespace katari {

/// Replaces `length` bytes at `offset`. A list of edits is in order, and none overlap.
struct Edit {
    std::size_t offset = 0;
    std::size_t length = 0;
    std::string text;
};

std::string apply_edits(std::string_view text, std::span<const Edit> edits);

/// A file's bytes as the one form that the rest of the loader reads: UTF-8 with no byte-order mark,
/// in which every line ends in LF or CRLF.
class SourceText {
public:
    explicit SourceText(std::string bytes);

    const std::string& text() const { return text_; }
    /// Why the file is not text that a story can be read from.
    const std::optional<Fault>& fault() const { return fault_; }

    /// Whether `text` is the file's own bytes.
    bool is_verbatim() const { return byte_order_mark_.empty() && encoding_ == "UTF-8" && lone_returns_.empty(); }

    /// The file with `edits` made, in its own encoding and line ends.
    std::string edited_bytes(std::vector<Edit> edits) const;

private:
    void decode_utf16();
    void check_characters();
    void end_lines_with_line_feeds();

    std::string text_;
    std::optional<Fault> fault_;
    std::string encoding_ = "UTF-8";
    std::string byte_order_mark_;
    std::vector<std::size_t> lone_returns_;
};

}  // namespace katari
