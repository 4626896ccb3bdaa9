#pragma once

#include "markup/builder.hpp"

namespace katari {

/// Reads the delimiters `%`, `*`, `**` and `#`, which the manual calls signs. It decides by the rules in docs/markup.md
/// whether each opens a span, closes one, or is ordinary prose.
class DelimiterReader {
public:
    DelimiterReader(std::string_view source, const Vocabulary& vocabulary, MarkupBuilder& builder)
        : source_(source), vocabulary_(vocabulary), builder_(builder) {}

    /// Reads the delimiter at `offset` and gives the offset after it. `before` is the character of the text straight
    /// before it, or 0 if there is markup or nothing there. `precedes_number` says that a number's `{value}` follows.
    std::size_t read(std::size_t offset, char32_t before, bool precedes_number);

private:
    /// A `%`, a `#` or a run of asterisks, with the characters on either side.
    struct Delimiter {
        std::size_t offset;
        std::size_t length;
        char32_t before;
        char32_t after;

        bool may_open() const;
        bool may_close() const;
        bool inside_word() const;
    };

    std::optional<std::string_view> text_up_to_closer(char sign, std::size_t from) const;
    bool is_end_of_word(const Delimiter& delimiter) const;
    bool is_in_curse(const Delimiter& delimiter) const;
    bool is_percentage(const Delimiter& delimiter, bool precedes_number) const;
    void read_percent(const Delimiter& delimiter);
    void read_asterisks(const Delimiter& run);
    std::size_t read_hash(const Delimiter& delimiter);
    std::size_t open_color(const Delimiter& delimiter, std::size_t digits);

    void open(std::string_view opener, std::string_view tag, std::size_t offset);
    void close(std::string_view opener, std::size_t offset);
    void keep_as_text(const Delimiter& delimiter);

    std::string_view source_;
    const Vocabulary& vocabulary_;
    MarkupBuilder& builder_;
    std::string closed_;  ///< Each of `%`, `*` and `#` that has closed a span in this line.
};

}  // namespace katari
