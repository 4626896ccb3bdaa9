#include "script/yaml/collisions.hpp"

#include <utility>

#include <fmt/format.h>

#include "base/limits.hpp"
#include "base/unicode.hpp"
#include "script/steps/step_table.hpp"
#include "script/yaml/lines.hpp"
#include "script/yaml/value_search.hpp"

namespace katari {
namespace {

using Remedy = Collision::Remedy;

/// A list or a mapping that later lines may continue.
struct Block {
    int indent = 0;
    Slot slot = Slot::story;
    bool list = false;
    bool lacks_then = false;  ///< It is an `if` or an option, and has no `then` so far.
    /// If it lies within something indented too far: by how much, and the collision that mends it.
    int excess = 0;
    std::size_t mended_by = 0;
};

/// A key or a dash with nothing after it, whose value may be on the lines below.
struct Opening {
    Slot slot = Slot::story;
    int indent = -1;
    std::size_t at = 0;
    bool keyed = false;  ///< It is a key, so a list under it may have the same indentation.
};

/// A key that reads as the start of a sentence, not as the name of someone who was never declared.
bool is_sentence(std::string_view key, bool has_value) {
    const auto spaces = std::ranges::count(key, ' ');
    const auto has = [key](std::string_view mark) { return key.find(mark) != std::string_view::npos; };
    return spaces >= (has_value ? 3 : 1) || has(", ") || has("，") || has("。");
}

/// Follows the indentation of a file line by line, to learn which slot each value is in.
class BlockSearch {
public:
    BlockSearch(std::string_view text, Slot root, const Dialect& dialect)
        : text_(text), dialect_(dialect), opening_(Opening{root}) {}

    std::vector<Collision> search() {
        for (auto line = first_line_from(text_, 0); line && !stopped_; line = line_after(text_, at_)) {
            line_ = *line;
            at_ = line_.end;
            if (is_ignored()) continue;
            const std::size_t found_before = found_.size();
            read_line();
            previous_ = {line_, found_before};
            stopped_ |= found_.size() >= limits::faults_in_a_file;
        }
        if (!stopped_) close_opening();
        return std::move(found_);
    }

private:
    Extent rest(std::size_t from) const { return {skip_blanks(text_, from), line_.end}; }
    int column(std::size_t at) const { return static_cast<int>(at - line_.start); }
    ValueSearch values(Slot slot, int parent_indent) { return {text_, slot, parent_indent, dialect_, found_}; }

    bool is_ignored() {
        const std::string_view content = rest(line_.content).in(text_);
        if (content.starts_with('#')) {
            const bool is_value =
                opening_ && text_slot(opening_->slot) == Slot::prose && line_.indent() > opening_->indent;
            if (is_value && hash_is_text(text_, line_.content)) return false;
            if (count_hex_digits(content.substr(1)) >= 8 && content.find('#', 1) != content.npos && !blocks_.empty()) {
                guess({"yaml-comment", line_.content, "YAML takes this coloured text for a comment, and drops it",
                       "Give it a dash and quotes; or, if it continues the line above, indent it further."},
                      {});
            }
            return true;
        }
        if (line_.indent() == 0 && content.starts_with("```")) {
            found_.push_back({{"yaml-syntax", line_.start, "this is a Markdown fence, copied along with the story",
                               "Delete the line."},
                              {{line_.start, content.size(), ""}}});
            return true;
        }
        const bool marker = (content.starts_with("---") || content.starts_with("...")) && is_gap(content, 3);
        return line_.indent() == 0 && (marker || content.starts_with("%YAML ") || content.starts_with("%TAG "));
    }

    void read_line() {
        if (!check_indentation()) return;
        const bool dash = starts_item(text_, line_.content) || mend_glued_dash();
        const int indent = line_.indent();
        if (opening_ && (indent > opening_->indent || (indent == opening_->indent && dash && opening_->keyed)) &&
            !(dash && opening_->slot == Slot::prose)) {
            const Opening opening = *std::exchange(opening_, std::nullopt);
            start_node(opening, dash);
            return;
        }
        close_opening();
        if (blocks_.empty()) return;
        std::size_t kept = blocks_.size();
        const auto has_ended = [&](const Block& block) {
            return block.indent > indent || (block.indent == indent && block.list && !dash);
        };
        while (kept > 1 && has_ended(blocks_[kept - 1])) --kept;
        const Block& enclosing = blocks_[kept - 1];
        if (enclosing.indent > indent) return;  // YAML takes it for a second document, and that is reported.
        const bool aligned = enclosing.indent == indent && enclosing.list == dash;
        // A line that falls between two levels could belong to either.
        if (kept == blocks_.size() || enclosing.indent == indent) {
            blocks_.resize(kept);
            if (aligned || mend_indentation(dash)) {
                continue_block();
                return;
            }
        }
        comment_out(dash ? Fault{"yaml-indent", line_.content, "this step does not line up with any above it",
                                 "Put its dash under that of the step before it."}
                         : stray_line());
    }

    Fault stray_line() const {
        const char32_t first = character_at(text_, line_.content);
        if (first == U'–' || first == U'—' || first == U'－' || first == U'•') {
            return {"yaml-dash", line_.content,
                    fmt::format("this `{}` is not the plain dash that starts a step", to_utf8(first)),
                    "Type `- ` in its place."};
        }
        return {"yaml-dash", line_.content, "this line has no dash, and does not fit with the one above",
                "Start a new step with `- `. To continue a line, indent it further. To give options to narration or to "
                "an option, start that with `say:` or `text:`."};
    }

    /// Reports what only the author can mend. After that, no other line's indentation is certain either.
    void guess(Fault fault, std::vector<Edit> edits) {
        found_.push_back({std::move(fault), std::move(edits), Remedy::guessed});
        unsure_ = true;
    }

    /// Hides the line, and those under it, from YAML, so that the faults after it are still found.
    void comment_out(Fault fault) {
        std::vector<Edit> edits{{line_.content, 0, "# "}};
        for (auto next = content_after(text_, at_); next && next->indent() > line_.indent();
             next = content_after(text_, at_)) {
            edits.push_back({next->content, 0, "# "});
            at_ = next->end;
        }
        if (glued_item_) found_.pop_back();
        glued_item_.reset();
        guess(std::move(fault), std::move(edits));
    }

    bool check_indentation() {
        const std::size_t tab = text_.substr(line_.start, line_.indent()).find('\t');
        const char32_t first = character_at(text_, line_.content);
        if (tab == std::string_view::npos && (first < 0x80 || !is_space(first))) return true;
        if (trim(rest(line_.content).in(text_)).empty() && tab == std::string_view::npos) {
            found_.push_back({{}, {{line_.content, line_.end - line_.content, ""}}, Remedy::silent});
            return false;
        }
        found_.push_back(
            {{"yaml-indent", tab == std::string_view::npos ? line_.content : line_.start + tab,
              tab == std::string_view::npos
                  ? fmt::format("this line is indented with a special space, U+{:04X}", std::uint32_t{first})
                  : "this line is indented with a tab",
              "YAML counts only ordinary spaces. Replace it with those, here and on the lines below."},
             {},
             Remedy::none});
        stopped_ = true;
        return false;
    }

    /// `-mara: hi`, or a dash before a full-width space, where a list's next item should be.
    bool mend_glued_dash() {
        const auto same_list = [this](const Block& block) { return block.list && block.indent == line_.indent(); };
        const bool expected = (opening_ && takes_list(opening_->slot) && line_.indent() >= opening_->indent) ||
                              std::ranges::any_of(blocks_, same_list);
        if (text_[line_.content] != '-' || !expected) return false;
        const std::size_t after = line_.content + 1;
        const auto content = static_cast<std::size_t>(trim(rest(after).in(text_)).data() - text_.data());
        found_.push_back({{"yaml-dash", line_.content, "YAML needs an ordinary space after the dash of an item"},
                          {{after, content - after, " "}}});
        glued_item_ = content;
        return true;
    }

    void close_opening() {
        const auto opening = std::exchange(opening_, std::nullopt);
        if (!opening || opening->slot != Slot::prose) return;
        found_.push_back({{"yaml-empty", opening->at, "YAML reads no text here"}, {{opening->at, 0, " ''"}}});
    }

    /// Mends a line that lies deeper than the block it should continue, which YAML would join to the line above. False
    /// if that is not what is wrong with it.
    bool mend_indentation(bool dash) {
        const auto enclosing =
            std::find_if(blocks_.rbegin(), blocks_.rend(), [&](const Block& block) { return block.list || !dash; });
        if (enclosing == blocks_.rend() || enclosing->indent >= line_.indent()) return false;
        const auto own_key = find_key(text_, rest(line_.content), Context::block);
        const bool starts_step =
            own_key && text_slot(enclosing->slot) == Slot::prose &&
            (dialect_.speakers.find(own_key->name) || !dialect_.is_step_key(own_key->name) ||
             (enclosing->slot == Slot::step && step_words().find(own_key->name) && fold(own_key->name) != "if"));
        if (!dash && (enclosing->list || !own_key || starts_step)) return false;

        const Block& last = blocks_.back();
        const auto key = find_key(text_, rest(line_.content + 1), Context::block);
        const bool under_header = dash && follows_a_header(enclosing->slot);
        if (dash && !under_header && !unsure_ && last.lacks_then && !(key && fold(key->name) == "text")) {
            found_.push_back({{"yaml-indent", line_.content, "these steps need `then:` above them",
                               "Add that line, or run `katari check --fix`."},
                              {{line_.start, 0, std::string(last.indent - last.excess, ' ') + "then:\n"}}});
            push_block(line_.indent(), Slot::steps, true);
            return true;
        }
        blocks_.push_back({.indent = line_.indent(),
                           .slot = enclosing->slot,
                           .list = dash,
                           .excess = line_.indent() - enclosing->indent + enclosing->excess,
                           .mended_by = found_.size()});
        if (under_header) {
            // Moving these out from under it would turn a choice or a branch into plain lines.
            for (std::size_t i = previous_.first_found; i < found_.size(); ++i) found_[i].remedy = Remedy::silent;
            guess({"yaml-indent", previous_.line.content,
                   "steps are indented under this line, but it does not open a list of them",
                   "Steps go under `then:` or `else:`, after `- if: condition` or an option's `- text:`. Options go "
                   "under `- choice:`."},
                  {});
        } else {
            found_.push_back(
                {{"yaml-indent", line_.content, "this line is indented too far, so YAML would join it to the one above",
                  unsure_ ? "Line it up with the step before it." : ""},
                 {},
                 unsure_ ? Remedy::guessed : Remedy::certain});
        }
        return true;
    }

    /// Whether the line before was meant to have steps under it, as `- choice`, `- if x:` and a bare option are.
    bool follows_a_header(Slot list) const {
        std::string_view line = trim(Extent{previous_.line.content, previous_.line.end}.in(text_));
        if (!line.starts_with('-')) return line.ends_with(':');
        line = trim(line.substr(1));
        const std::string_view word = line.substr(0, line.find(' '));
        return line.ends_with(':') || line.ends_with("：") || word == "if" || word == "choice" || word == "then" ||
               word == "else" || (list == Slot::options && blocks_.back().list);
    }

    void push_block(int indent, Slot slot, bool list) {
        Block block{indent, slot, list};
        if (!blocks_.empty()) {
            block.excess = blocks_.back().excess;
            block.mended_by = blocks_.back().mended_by;
        }
        blocks_.push_back(block);
    }

    void remove_excess_indentation() {
        if (blocks_.empty() || blocks_.back().excess == 0) return;
        found_[blocks_.back().mended_by].edits.push_back(
            {line_.start, static_cast<std::size_t>(blocks_.back().excess), ""});
    }

    void start_node(const Opening& opening, bool dash) {
        if (dash) {
            push_block(line_.indent(), opening.slot, true);
            continue_block();
            return;
        }
        remove_excess_indentation();
        read_node(line_.content, line_.indent(), opening.slot, opening.indent);
    }

    void continue_block() {
        remove_excess_indentation();
        const Block block = blocks_.back();
        if (!block.list) {
            const auto key = key_or_mended_key(line_.content, true);
            if (key) {
                read_entry(*key);
            } else {
                comment_out(stray_line());
            }
            return;
        }
        const auto glued = std::exchange(glued_item_, std::nullopt);
        const Extent item = rest(glued.value_or(line_.content + 1));
        const Slot slot = item_slot(block.slot);
        if (values(slot, block.indent).is_present(item)) {
            read_node(item.start, glued ? block.indent + 2 : column(item.start), slot, block.indent);
        } else {
            opening_ = Opening{slot, block.indent, line_.content + 1};
        }
    }

    /// Reads what starts at `at` and could be either a mapping or a value.
    void read_node(std::size_t at, int indent, Slot slot, int parent_indent) {
        const Extent line = rest(at);
        const auto glued = slot == Slot::step ? find_glued_key(line.in(text_)) : std::nullopt;
        if (glued && dialect_.speakers.find(glued->name) && needs_real_key(line, *glued, indent)) {
            push_block(indent, slot, false);
            read_entry(mend_colon(at, *glued));
            return;
        }
        if (glued && dialect_.speakers.find(glued->name)) {
            at_ = values(slot, parent_indent).search_glued(line, *glued);
            return;
        }
        const auto key = slot == Slot::prose ? std::nullopt : key_or_mended_key(at, !text_slot(slot));
        if (!key) {
            read_value(line, slot, parent_indent);
            return;
        }

        const bool is_unknown_key = text_slot(slot) == Slot::prose && !dialect_.is_step_key(key->name);
        if (is_unknown_key && is_sentence(key->name, rest(key->value).start < line_.end) &&
            !dialect_.speakers.nearest(key->name)) {
            at_ = values(slot, parent_indent).search_plain(line);
            return;
        }
        push_block(indent, slot, false);
        blocks_.back().lacks_then = fold(key->name) == (slot == Slot::option ? "text" : "if");
        const std::size_t before = found_.size();
        read_entry(*key);
        // Whether this is narration or an undeclared speaker decides how to quote it, and only its author knows.
        for (std::size_t i = before; is_unknown_key && i < found_.size(); ++i) {
            if (found_[i].remedy == Remedy::certain) found_[i].remedy = Remedy::silent;
        }
    }

    /// The key at `at`. It also finds and mends `goto：street` and `goto:street`, which would otherwise be shown as
    /// narration.
    std::optional<Key> key_or_mended_key(std::size_t at, bool must_be_key) {
        const Extent line = rest(at);
        const auto key = find_key(text_, line, Context::block);
        const auto glued = find_glued_key(line.in(text_));
        if (!glued || glued->name.find_first_of("\"'[{") != std::string_view::npos)
            return key || !must_be_key ? key : add_colon(line);
        const bool step_word =
            (step_words().find(glued->name) || glued->name == "text") && fold(glued->name) == glued->name;
        return step_word || (!key && must_be_key && !dialect_.speakers.find(glued->name)) ? mend_colon(at, *glued)
                                                                                          : key;
    }

    Key mend_colon(std::size_t at, const GluedKey& glued) {
        const std::size_t value = at + glued.text;
        found_.push_back({{"yaml-colon", at + glued.colon, "YAML needs an ordinary colon and a space after a key"},
                          {{at + glued.colon, glued.text - glued.colon, value < line_.end ? ": " : ":"}}});
        return {glued.name, value};
    }

    /// A name with steps under it, such as `else` or a scene's, that lacks its colon.
    std::optional<Key> add_colon(Extent line) {
        const Extent name{line.start, drop_blanks(text_, line.start, find_comment(text_, line, Slot::word))};
        const auto next = content_after(text_, line.end);
        const bool heads_steps = next && next->indent() >= line_.indent() && starts_item(text_, next->content);
        if (!heads_steps || find_misreading(text_, name, Context::block)) return std::nullopt;
        const bool in_step = !blocks_.empty() && text_slot(blocks_.back().slot) == Slot::prose;
        if (in_step && !dialect_.is_step_key(name.in(text_))) return std::nullopt;
        found_.push_back({{"yaml-colon", name.end, "this needs a colon, since steps follow it"}, {{name.end, 0, ":"}}});
        return Key{name.in(text_), name.end};
    }

    /// `mara:hi` can stand as it is only if it has no options below it, and no quotes that YAML should remove.
    bool needs_real_key(Extent line, const GluedKey& glued, int indent) const {
        const auto next = content_after(text_, line.end);
        const auto option = next && next->indent() == indent
                                ? find_key(text_, {next->content, next->end}, Context::block)
                                : std::nullopt;
        const Extent value{line.start + glued.text, drop_blanks(text_, line.start, line.end)};
        const bool quoted = text_[line.start + glued.colon] == ':' && value.start < value.end &&
                            (text_[value.start] == '"' || text_[value.start] == '\'') &&
                            find_closing_quote(text_, value.start, value.end) == value.end;
        return quoted || (option && reserved_words().find(option->name));
    }

    void read_entry(const Key& key) {
        Block& block = blocks_.back();
        const Slot slot = dialect_.value_slot(block.slot, key.name);
        if (slot == Slot::steps || slot == Slot::prose) block.lacks_then &= fold(key.name) == "text";
        if (values(slot, block.indent).is_present(rest(key.value))) {
            read_value(rest(key.value), slot, block.indent);
        } else {
            opening_ = Opening{slot, block.indent, key.value, true};
        }
    }

    void read_value(Extent value, Slot slot, int parent_indent) {
        at_ = values(slot, parent_indent).search(value).value_or(line_.end);
        stopped_ |= !found_.empty() && found_.back().remedy == Remedy::none;
    }

    std::string_view text_;
    const Dialect& dialect_;
    std::vector<Collision> found_;
    std::vector<Block> blocks_;  ///< Those that are open, from the outermost.
    std::optional<Opening> opening_;
    std::optional<std::size_t> glued_item_;  ///< Where this line's item starts, if its dash had no space after it.
    TextLine line_;
    std::size_t at_ = 0;  ///< An offset in the last line that has been dealt with.
    struct {
        TextLine line;
        std::size_t first_found = 0;  ///< Where its collisions start in `found_`.
    } previous_;
    bool unsure_ = false;  ///< A remedy has been guessed, so later indentation cannot be mended with certainty.
    bool stopped_ = false;
};

}  // namespace

std::vector<Collision> find_collisions(std::string_view text, Slot root, const Dialect& dialect) {
    return BlockSearch(text, root, dialect).search();
}

}  // namespace katari
