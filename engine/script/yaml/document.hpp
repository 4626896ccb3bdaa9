#pragma once

#include <functional>
#include <memory>

#include "script/yaml/collisions.hpp"
#include "script/yaml/outline.hpp"
#include "script/yaml/yaml_tree.hpp"

namespace katari {

class Document;

/// A node of a document, through which faults are reported at the place they came from.
class Node {
public:
    using Kind = YamlTree::Kind;

    Node(Document& document, std::size_t index) : document_(&document), index_(index) {}

    Kind kind() const { return entry().kind; }
    bool is_text() const { return kind() == Kind::text; }
    /// Empty unless it is text.
    std::string_view text() const;
    /// Whether it is text written without quotes or a `|`.
    bool is_plain() const;
    bool is_double_quoted() const;
    bool is_single_quoted() const { return is_text() && first_byte() == '\''; }

    /// A list's items; a mapping's keys and values by turns.
    std::vector<Node> children() const;
    /// These step through `children` without allocating.
    std::optional<Node> first_child() const { return child_at(index_ + 1); }
    std::optional<Node> child_after(Node child) const { return child_at(child.entry().end); }

    Document& document() const { return *document_; }
    Position position() const;

    void error(std::string_view code, std::string message, std::string hint) const;
    void warn(std::string_view code, std::string message, std::string hint) const;
    /// Reports faults at offsets into `text()`, after moving them by `shift`.
    void report(std::vector<Fault> faults, std::ptrdiff_t shift = 0) const;
    /// Where byte `at` of `text()` is in the file.
    std::size_t source_offset(std::size_t at) const;

    /// These add to the document's outline, if it keeps one.
    void declare(Declaration::Kind kind, std::string_view owner = {}) const;
    void highlight(const MarkupPiece& piece, std::ptrdiff_t shift) const;

private:
    const YamlTree::Entry& entry() const;
    std::optional<Node> child_at(std::size_t index) const {
        return index < entry().end ? std::optional(Node(*document_, index)) : std::nullopt;
    }
    char first_byte() const { return static_cast<char>(entry().opener); }

    Document* document_;
    std::size_t index_;
};

/// One file of a story while it is being loaded. Collisions are mended in a copy before YAML reads
/// it, so that one run also finds the faults behind them.
class Document {
public:
    Document(std::string name, SourceText text, Slot root, const Dialect& dialect);
    /// From a cached tree, which had no faults. `read` is called only if the file's text turns out to be needed.
    Document(std::string name, YamlTree tree, std::function<SourceText()> read);
    Document(const Document&) = delete;
    Document& operator=(const Document&) = delete;

    const std::string& name() const { return name_; }
    Node root() { return {*this, 0}; }
    /// False if a fault stopped the parser, so that names declared after it are unknown.
    bool is_whole() const { return readable_until_ == std::string::npos; }

    /// A hash of all that it holds, and of where.
    std::uint64_t digest() const;
    /// The tree, for a cache. Nothing if parsing had any fault to report.
    std::optional<YamlTree> clean_tree() const {
        return faults_.empty() && edits_.empty() ? std::optional(tree_) : std::nullopt;
    }

    void keep_outline() { outlined_ = true; }
    bool is_outlined() const { return outlined_; }
    void add_to(StoryOutline& outline) const;

    void report(Fault fault);
    std::size_t fault_count() const { return faults_.size(); }
    /// In order of place.
    std::vector<Diagnostic> diagnostics() const;
    /// The file with its collisions mended, if it has any whose remedy is certain.
    std::optional<std::string> mended_bytes() const;

private:
    friend Node;

    const SourceText& source() const { return source_ ? *source_ : source_.emplace(read_()); }
    const LineMap& lines() const { return lines_ ? *lines_ : lines_.emplace(name_, source().text()); }
    void mend(std::vector<Collision> collisions);
    std::string_view parsed_text() const { return edits_.empty() ? source().text() : mended_; }
    std::size_t original_offset(std::size_t parsed_offset) const;

    std::string name_;
    std::function<SourceText()> read_;
    mutable std::optional<SourceText> source_;
    mutable std::optional<LineMap> lines_;
    std::vector<Edit> certain_edits_;
    std::vector<Edit> edits_;
    std::vector<std::size_t> edit_ends_;  ///< Where each of `edits_` ends in `mended_`.
    std::string mended_;
    YamlTree tree_;
    std::size_t readable_until_ = std::string::npos;
    std::vector<Fault> faults_;
    std::map<std::size_t, std::vector<Edit>> fixes_;  ///< By their places in `faults_`.
    bool outlined_ = false;
    std::vector<Declaration> declarations_;
    std::vector<Highlight> highlights_;
};

inline const YamlTree::Entry& Node::entry() const {
    return document_->tree_.nodes[index_];
}

inline std::string_view Node::text() const {
    return std::string_view(document_->tree_.texts).substr(entry().text_start, entry().text_size);
}

}  // namespace katari
