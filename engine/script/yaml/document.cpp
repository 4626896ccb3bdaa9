#include "script/yaml/document.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/hash.hpp"
#include "base/limits.hpp"
#include "base/unicode.hpp"
#include "script/yaml/lines.hpp"

namespace katari {
namespace {

using Remedy = Collision::Remedy;

void sort_edits(std::vector<Edit>& edits) {
    // At one place, insertions come before the bytes that are replaced.
    std::ranges::stable_sort(edits, {}, [](const Edit& edit) { return std::pair(edit.offset, edit.length); });
}

std::size_t line_start(std::string_view text, std::size_t at) {
    return at == 0 ? 0 : text.rfind('\n', at - 1) + 1;
}

/// The lines that `collision` is about, as they will be after all of `edits` to them.
std::string corrected_lines(std::string_view text, const Collision& collision, std::span<const Edit> edits) {
    constexpr std::size_t longest_shown = 400;
    const bool moves_lines = collision.fault.code == "yaml-indent";
    const std::size_t first = moves_lines ? collision.fault.offset : collision.edits.front().offset;
    const std::size_t last = moves_lines ? first : collision.edits.back().offset;
    if (last - first > longest_shown) return {};
    const std::size_t from = first - std::min(first, longest_shown);
    const std::string_view near = text.substr(from, last - from + longest_shown);
    const std::size_t start = from + line_start(near, first - from);
    const std::size_t end = from + line_end(near, last - from);
    if (end - start >= longest_shown) return {};

    std::vector<Edit> within;
    for (auto edit = std::ranges::lower_bound(edits, start, {}, &Edit::offset);
         edit != edits.end() && edit->offset <= end; ++edit) {
        within.push_back({edit->offset - start, edit->length, edit->text});
    }
    std::string lines = apply_edits(text.substr(start, end - start), within);
    std::erase(lines, '\r');
    return lines;
}

std::string hint_for(std::string_view text, const Collision& collision, std::span<const Edit> edits) {
    const std::string corrected = corrected_lines(text, collision, edits);
    if (corrected.empty()) return "Put the whole text in single quotes, or run `katari check --fix`.";
    return fmt::format("Write it like this, or run `katari check --fix`:\n    {}", corrected);
}

/// How many bytes of source the escape at the start of `source` takes.
std::size_t escape_length(std::string_view source) {
    const char32_t letter = character_at(source, 1);
    return letter == 'x' ? 4 : letter == 'u' ? 6 : letter == 'U' ? 10 : 2;
}

}  // namespace

bool Node::is_plain() const {
    return is_text() && std::string_view("\"'|>").find(first_byte()) == std::string_view::npos;
}

bool Node::is_double_quoted() const {
    return first_byte() == '"';
}

std::vector<Node> Node::children() const {
    std::vector<Node> nodes;
    for (auto child = first_child(); child; child = child_after(*child)) nodes.push_back(*child);
    return nodes;
}

Position Node::position() const {
    if (document_->edits_.empty()) return entry().position;
    return document_->lines().position(document_->original_offset(entry().offset));
}

void Node::error(std::string_view code, std::string message, std::string hint) const {
    document_->report({code, document_->original_offset(entry().offset), std::move(message), std::move(hint)});
}

void Node::warn(std::string_view code, std::string message, std::string hint) const {
    document_->report(
        {code, document_->original_offset(entry().offset), std::move(message), std::move(hint), Severity::warning});
}

void Node::report(std::vector<Fault> faults, std::ptrdiff_t shift) const {
    for (Fault& fault : faults) {
        fault.offset = source_offset(std::max<std::ptrdiff_t>(0, static_cast<std::ptrdiff_t>(fault.offset) + shift));
        document_->report(std::move(fault));
    }
}

/// yaml-cpp marks only where a value starts, so this walks the value and its source side by side.
std::size_t Node::source_offset(std::size_t at) const {
    const std::string_view source = document_->parsed_text();
    const std::string_view value = text();
    const char opener = first_byte();
    std::size_t place = entry().offset;
    if (!is_plain()) place = opener == '|' || opener == '>' ? line_end(source, place) : place + 1;

    for (std::size_t done = 0; done < value.size() && place < source.size();) {
        if (is_gap(source, place) && source[place] != value[done]) {
            ++place;
        } else if (done >= at) {
            break;
        } else if (opener == '"' && source[place] == '\\') {
            if (!is_gap(source, place + 1)) next_character(value, done);
            place += escape_length(source.substr(place));
        } else {
            if (source[place] == value[done]) place += opener == '\'' && value[done] == '\'' ? 2 : 1;
            ++done;
        }
    }
    return document_->original_offset(place);
}

void Node::declare(Declaration::Kind kind, std::string_view owner) const {
    if (document_->outlined_)
        document_->declarations_.push_back(
            {kind, std::string(text()), document_->name_, position(), std::string(owner)});
}

void Node::highlight(const MarkupPiece& piece, std::ptrdiff_t shift) const {
    const auto offset = [&](std::size_t at) { return source_offset(at + shift); };
    document_->highlights_.push_back({piece.kind, document_->lines().position(offset(piece.start)),
                                      document_->lines().position(offset(piece.end - 1) + 1)});
}

Document::Document(std::string name, YamlTree tree, std::function<SourceText()> read)
    : name_(std::move(name)), read_(std::move(read)), tree_(std::move(tree)) {}

void Document::add_to(StoryOutline& outline) const {
    outline.declarations.insert(outline.declarations.end(), declarations_.begin(), declarations_.end());
    outline.highlights[name_] = highlights_;
    outline.is_whole &= is_whole();
}

Document::Document(std::string name, SourceText text, Slot root, const Dialect& dialect)
    : name_(std::move(name)), source_(std::move(text)) {
    if (const auto& fault = source().fault()) {
        faults_.push_back(*fault);
        readable_until_ = 0;
    } else {
        mend(find_collisions(source().text(), root, dialect));
    }
    tree_ = parse_yaml(is_whole() ? parsed_text() : "");
    if (auto fault = tree_.fault) {
        fault->offset = std::min(original_offset(fault->offset), source().text().find_last_not_of("\r\n"));
        faults_.push_back(*fault);
        // What was being read when the parser stopped is cut short, and would only give false faults.
        readable_until_ = original_offset(tree_.nodes.back().offset);
    }
}

void Document::mend(std::vector<Collision> collisions) {
    for (const Collision& collision : collisions) {
        edits_.insert(edits_.end(), collision.edits.begin(), collision.edits.end());
        if (collision.remedy == Remedy::certain) {
            certain_edits_.insert(certain_edits_.end(), collision.edits.begin(), collision.edits.end());
        }
        if (collision.remedy == Remedy::none) readable_until_ = 0;
    }
    if (collisions.size() >= limits::faults_in_a_file) readable_until_ = 0;
    sort_edits(edits_);
    sort_edits(certain_edits_);
    for (Collision& collision : collisions) {
        if (collision.remedy == Remedy::silent) continue;
        if (collision.fault.hint.empty()) collision.fault.hint = hint_for(source().text(), collision, edits_);
        if (collision.remedy == Remedy::certain) fixes_[faults_.size()] = std::move(collision.edits);
        faults_.push_back(std::move(collision.fault));
    }

    if (!edits_.empty()) mended_ = apply_edits(source().text(), edits_);
    std::size_t growth = 0;  // Wraps when the text shrinks, which the sum undoes.
    for (const Edit& edit : edits_) {
        growth += edit.text.size() - edit.length;
        edit_ends_.push_back(edit.offset + edit.length + growth);
    }
}

std::size_t Document::original_offset(std::size_t parsed_offset) const {
    const auto done =
        static_cast<std::size_t>(std::ranges::upper_bound(edit_ends_, parsed_offset) - edit_ends_.begin());
    const std::size_t offset =
        done == 0 ? parsed_offset
                  : edits_[done - 1].offset + edits_[done - 1].length + parsed_offset - edit_ends_[done - 1];
    return done < edits_.size() ? std::min(offset, edits_[done].offset) : offset;
}

std::uint64_t Document::digest() const {
    const std::span bytes = std::as_bytes(tree_.nodes);
    return stable_hash({reinterpret_cast<const char*>(bytes.data()), bytes.size()}, stable_hash(tree_.texts));
}

void Document::report(Fault fault) {
    if (fault.offset < readable_until_ && faults_.size() < limits::faults_in_a_file)
        faults_.push_back(std::move(fault));
}

std::vector<Diagnostic> Document::diagnostics() const {
    std::vector<Diagnostic> located;
    located.reserve(faults_.size());
    for (const Fault& fault : faults_) located.push_back(lines().locate(fault));
    for (const auto& [fault, edits] : fixes_) {
        for (const Edit& edit : edits)
            located[fault].fix.push_back(
                {lines().position(edit.offset), lines().position(edit.offset + edit.length), edit.text});
    }
    std::ranges::stable_sort(
        located, {}, [](const Diagnostic& each) { return std::pair(each.position.line, each.position.column); });
    return located;
}

std::optional<std::string> Document::mended_bytes() const {
    if (certain_edits_.empty()) return std::nullopt;
    return source().edited_bytes(certain_edits_);
}

}  // namespace katari
