#include "check/words.hpp"

#include <algorithm>

#include "base/unicode.hpp"

namespace katari {
namespace {

void add_line(std::string_view text, const Theme& theme, WordCount& count) {
    double narrow_characters = 0;
    double wide_characters = 0;
    bool in_word = false;
    bool follows_punctuation = false;
    for (std::size_t at = 0; at < text.size();) {
        const char32_t character = next_character(text, at);
        const bool is_ascii = character < 0x80;
        const bool wide = !is_ascii && is_wide(character);
        // Each Chinese or Japanese character is a word. Hangul is wide too, but Korean is written with spaces.
        const bool is_word_alone = wide && (character < U'가' || character > U'힣');
        const bool is_alphanumeric = is_ascii ? is_ascii_letter(character) || is_ascii_digit(character)
                                              : is_letter(character) || is_digit(character);
        count.words += is_alphanumeric && (is_word_alone || !in_word) ? 1 : 0;
        // One punctuation mark may stand inside a word, as in "o'clock". Two together, a dash or an ellipsis end it.
        const bool ends_word =
            !is_alphanumeric &&
            (character <= ' ' ||
             (is_ascii ? follows_punctuation : is_space(character) || character == U'—' || character == U'…'));
        in_word = !is_word_alone && (is_alphanumeric || (in_word && !ends_word));
        follows_punctuation = is_ascii && !is_alphanumeric;
        if (wide) {
            ++wide_characters;
        } else {
            ++narrow_characters;
        }
    }
    ++count.lines;
    count.reading += theme.reading.pause + narrow_characters * (theme.text.beats.narrow + theme.reading.beats.narrow) +
                     wide_characters * (theme.text.beats.wide + theme.reading.beats.wide);
}

}  // namespace

std::vector<WordCount> count_words(const Story& story, const Theme& theme) {
    std::vector<WordCount> counts(story.speakers.size() + 1);
    for (std::size_t who = 0; who < story.speakers.size(); ++who) counts[who].speaker = story.speaker_ids[who];
    Memory memory = fresh_memory(story.scope, 0);
    for (const Scene& scene : story.scenes) {
        for (const Step& each : scene.steps) {
            if (const auto* say = std::get_if<step::Say>(&each.action))
                add_line(longest_text(say->text, memory).text, theme,
                         say->speaker ? counts[*say->speaker] : counts.back());
        }
    }
    std::erase_if(counts, [](const WordCount& count) { return count.lines == 0; });
    std::ranges::stable_sort(counts, std::greater(), &WordCount::words);
    return counts;
}

}  // namespace katari
