#include "script/yaml/flow_search.hpp"

#include <fmt/format.h>

#include "base/limits.hpp"
#include "script/yaml/lines.hpp"
#include "script/yaml/scalars.hpp"

namespace katari {
namespace {

std::size_t skip_space_and_comments(std::string_view text, std::size_t at) {
    while (at < text.size() && (is_gap(text, at) || (text[at] == '#' && is_gap(text, at - 1)))) {
        at = text[at] == '#' ? line_end(text, at) : at + 1;
    }
    return at;
}

std::optional<Key> key_at(std::string_view text, std::size_t at) {
    return find_key(text, {at, text.size()}, Context::flow);
}

class FlowSearch {
public:
    FlowSearch(std::string_view text, std::size_t at, const Dialect& dialect, std::vector<Collision>& found)
        : text_(text), at_(at), dialect_(dialect), found_(found) {}

    std::size_t position() const { return at_; }

    bool collection(Slot slot, std::size_t depth) {
        if (depth == limits::nesting) {
            found_.push_back({{"limit", at_, fmt::format("this nests deeper than the limit of {}", limits::nesting),
                               "Move the inner steps to a scene of their own."},
                              {},
                              Collision::Remedy::none});
            return false;
        }
        const bool list = text_[at_++] == '[';
        const char closer = list ? ']' : '}';
        while (!take(closer)) {
            if (at_ >= text_.size() || !entry(list ? item_slot(slot) : slot, closer, depth)) return false;
            if (!take(',') && peek() != closer) return false;
        }
        return true;
    }

private:
    char peek() const { return at_ < text_.size() ? text_[at_] : '\0'; }

    bool take(char wanted) {
        at_ = skip_space_and_comments(text_, at_);
        if (peek() != wanted) return false;
        ++at_;
        return true;
    }

    bool entry(Slot slot, char closer, std::size_t depth) {
        if (const auto key = key_at(text_, at_)) {
            at_ = skip_blanks(text_, key->value);
            if (peek() != '#' || is_gap(text_, at_ + 1)) at_ = skip_space_and_comments(text_, at_);
            slot = dialect_.value_slot(slot, key->name);
        } else if (closer == '}') {
            slot = Slot::word;
        }
        if (peek() == ',' || peek() == closer || at_ >= text_.size()) return true;
        // A bracket where no text belongs is followed too, so that its depth is bounded before YAML sees it.
        const bool bracket = peek() == '[' || peek() == '{';
        if (opens_collection(text_, at_, slot) || (bracket && !text_slot(slot))) return collection(slot, depth + 1);
        if (!quoted(closer)) plain(text_slot(slot).value_or(Slot::word), closer);
        return true;
    }

    bool quoted(char closer) {
        if (peek() != '"' && peek() != '\'') return false;
        const auto end = find_closing_quote(text_, at_, text_.size());
        const std::size_t next = end ? skip_space_and_comments(text_, *end) : text_.size();
        if (!end || next >= text_.size() || (text_[next] != ',' && text_[next] != closer)) return false;
        // Only a quote that is alone on its side of the text can carry it over several lines.
        if (text_.substr(at_, *end - at_).find('\n') != std::string_view::npos && is_gap(text_, *end - 2)) return false;
        if (auto collision = check_escapes(text_, {at_, *end}, dialect_)) found_.push_back(std::move(*collision));
        at_ = *end;
        return true;
    }

    void plain(Slot slot, char closer) {
        const Extent reach{at_, end_of_plain(slot, closer)};
        const Extent value{at_, drop_blanks(text_, at_, find_comment(text_, reach, slot))};
        at_ = value.end;
        if (value.start == value.end) return;
        if (auto fault = find_misreading(text_, value, Context::flow))
            found_.push_back(mended_by_quotes(std::move(*fault), text_, value, slot));
    }

    /// In `{text: Yes, please}` the comma is part of the text, since no key follows it.
    bool comma_separates(std::size_t comma, Slot slot, char closer) const {
        const std::size_t next = skip_blanks(text_, comma + 1);
        return closer == ']' || slot == Slot::word || is_gap(text_, next) || text_[next] == closer ||
               text_[next] == '#' || key_at(text_, next);
    }

    std::size_t end_of_plain(Slot slot, char closer) const {
        int brackets = 0;
        std::size_t end = at_;
        for (; end < text_.size() && text_[end] != '\n' && text_[end] != '\r'; ++end) {
            const char byte = text_[end];
            if (byte == '[' || byte == '{' || (byte == '(' && slot == Slot::expression)) ++brackets;
            if ((byte == ']' || byte == '}' || (byte == ')' && slot == Slot::expression)) && --brackets < 0) break;
            if (byte == ',' && brackets == 0 && comma_separates(end, slot, closer)) break;
        }
        return end;
    }

    std::string_view text_;
    std::size_t at_;
    const Dialect& dialect_;
    std::vector<Collision>& found_;
};

}  // namespace

bool opens_collection(std::string_view text, std::size_t at, Slot slot) {
    if (text[at] == '[') return takes_list(slot);
    if (text[at] != '{' || !takes_mapping(slot)) return false;
    const std::size_t first = skip_space_and_comments(text, at + 1);
    return !text_slot(slot) || text.substr(first).starts_with('}') || key_at(text, first);
}

std::optional<std::size_t> search_flow(std::string_view text, std::size_t at, Slot slot, const Dialect& dialect,
                                       std::vector<Collision>& found) {
    std::vector<Collision> inside;
    FlowSearch search(text, at, dialect, inside);
    const bool followed = search.collection(slot, 0);
    for (Collision& collision : inside) {
        if (followed || collision.remedy == Collision::Remedy::none) found.push_back(std::move(collision));
    }
    return followed ? std::optional(search.position()) : std::nullopt;
}

}  // namespace katari
