#include "script/yaml/value_search.hpp"

#include "base/unicode.hpp"
#include "script/yaml/flow_search.hpp"
#include "script/yaml/lines.hpp"

namespace katari {

bool hash_is_text(std::string_view text, std::size_t at) {
    return is_ascii_digit(character_at(text, at + 1)) || count_hex_digits(text.substr(at + 1, 6)) == 6;
}

bool ValueSearch::is_present(Extent rest) const {
    if (rest.start == rest.end) return false;
    const char first = text_[rest.start];
    // An anchor or a tag on a block is left for the parser, which names it.
    const bool one_word = trim(rest.in(text_)).find(' ') == std::string_view::npos;
    if ((first == '&' || first == '!') && one_word && kind() != Slot::prose) return !has_deeper_content(rest.end);
    if (first != '#') return true;

    if (!text_slot(slot_)) return false;
    if (kind() == Slot::prose && hash_is_text(text_, rest.start)) return true;
    if (has_deeper_content(rest.end)) return false;
    if (!is_gap(text_, rest.start + 1)) return true;
    return kind() == Slot::prose && !text_.substr(0, rest.start).ends_with("  ");
}

std::optional<std::size_t> ValueSearch::search(Extent rest) {
    if (const auto end = block_scalar_end(rest)) return end;
    if (const auto end = quoted_end(rest)) {
        if (auto collision = check_escapes(text_, {rest.start, *end}, dialect_))
            found_.push_back(std::move(*collision));
        return end;
    }
    const bool bracket = text_[rest.start] == '[' || text_[rest.start] == '{';
    if (opens_collection(text_, rest.start, slot_) || (bracket && !text_slot(slot_))) {
        const std::size_t before = found_.size();
        const auto end = search_flow(text_, rest.start, slot_, dialect_, found_);
        if (!end || !text_slot(slot_) || ends_its_line(*end)) return end;
        found_.resize(before);
    }
    // Where no text belongs, quoting would mend nothing.
    return text_slot(slot_) ? search_plain(rest) : plain_extent(rest).end;
}

std::size_t ValueSearch::search_plain(Extent rest) {
    const Extent value = plain_extent(rest);
    if (auto fault = find_misreading(text_, value, Context::block))
        found_.push_back(mended_by_quotes(std::move(*fault), text_, value, kind()));
    // A whole step that starts with `#` may as well have been commented out.
    if (slot_ == Slot::step && text_[value.start] == '#' && !hash_is_text(text_, value.start)) {
        found_.back().remedy = Collision::Remedy::guessed;
        found_.back().fault.hint =
            "If it is text, put it in single quotes. If it is a comment, put its `#` before the dash.";
    }
    return value.end;
}

std::size_t ValueSearch::search_glued(Extent line, const GluedKey& key) {
    const Extent whole = plain_extent(line);
    if (auto fault = find_misreading(text_, whole, Context::block)) {
        const Extent value{std::min(line.start + key.text, whole.end), whole.end};
        std::vector<Edit> edits = quote(text_, value);
        edits.insert(edits.begin(), {line.start + key.colon, value.start - line.start - key.colon, ": "});
        found_.push_back({std::move(*fault), std::move(edits)});
    }
    return whole.end;
}

std::optional<std::size_t> ValueSearch::block_scalar_end(Extent rest) const {
    if (text_[rest.start] != '|' && text_[rest.start] != '>') return std::nullopt;
    const std::size_t header_end = std::min(text_.find_first_not_of("+-123456789", rest.start + 1), text_.size());
    if (header_end - rest.start > 3 || !ends_its_line(header_end)) return std::nullopt;

    std::optional<std::size_t> end;
    for (auto line = line_after(text_, rest.end); line && line->indent() > parent_indent_;
         line = line_after(text_, line->end)) {
        end = line->end;
    }
    return end;
}

std::optional<std::size_t> ValueSearch::quoted_end(Extent rest) const {
    if (text_[rest.start] != '"' && text_[rest.start] != '\'') return std::nullopt;
    auto end = find_closing_quote(text_, rest.start, rest.end);
    if (!end) {
        std::size_t limit = rest.end;
        for (auto line = line_after(text_, limit);
             line && line->indent() > parent_indent_ && !starts_item(text_, line->content);
             line = line_after(text_, limit)) {
            // In `- mara: 'Tis so`, a quote that opens the value of `id:` below closes nothing.
            const auto key = find_key(text_, {line->content, line->end}, Context::block);
            if (key && reserved_words().find(key->name)) break;
            limit = line->end;
        }
        end = find_closing_quote(text_, rest.start, limit);
    }
    return end && ends_its_line(*end) ? end : std::nullopt;
}

bool ValueSearch::ends_its_line(std::size_t at) const {
    const std::size_t next = skip_blanks(text_, at);
    if (is_gap(text_, next)) return true;
    return next > at && text_[next] == '#' && !(kind() == Slot::prose && hash_is_text(text_, next));
}

Extent ValueSearch::plain_extent(Extent rest) const {
    for (Extent line = rest;;) {
        const std::size_t comment = find_comment(text_, line, kind());
        const auto next = comment == line.end ? line_after(text_, line.end) : std::nullopt;
        if (!next || next->indent() <= parent_indent_ || !continues_text(next->content, next->end)) {
            return {rest.start, drop_blanks(text_, line.start, comment)};
        }
        line = {next->content, next->end};
    }
}

bool ValueSearch::continues_text(std::size_t content, std::size_t end) const {
    if (text_[content] == '#') {
        // `#blessed` is a word, but `#face: sad` is a key that has been commented out.
        const bool is_hashtag =
            is_letter(character_at(text_, content + 1)) && !find_key(text_, {content + 1, end}, Context::block);
        return kind() == Slot::prose && (is_hashtag || hash_is_text(text_, content));
    }
    const std::string_view line = trim(Extent{content, end}.in(text_));
    const auto key = find_key(text_, {content, end}, Context::block);
    if (starts_item(text_, content) || kind() != Slot::prose) return !starts_item(text_, content) && !key;
    // Whatever looks like a step that has lost its dash is not joined in silence.
    const auto glued = find_glued_key(line);
    const bool named = (key && (dialect_.is_step_key(key->name) || dialect_.speakers.nearest(key->name))) ||
                       (glued && dialect_.speakers.find(glued->name));
    return !named && line != "end" && line != "return" && !(line.starts_with('-') && is_letter(character_at(line, 1)));
}

bool ValueSearch::has_deeper_content(std::size_t after) const {
    const auto next = content_after(text_, after);
    // A step below a line of dialogue is one that is indented too far, not its value.
    return next && next->indent() > parent_indent_ && !(slot_ == Slot::prose && starts_item(text_, next->content));
}

}  // namespace katari
