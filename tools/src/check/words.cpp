#include "check/words.hpp"

#include <algorithm>

#include "base/unicode.hpp"

namespace katari {
namespace {

void add_line(std::string_view text, const Theme& theme, WordCount& count) {
    std::array<double, 2> narrow_and_wide{};
    bool in_word = false;
    bool last_was_a_sign = false;
    for (std::size_t at = 0; at < text.size();) {
        const char32_t character = next_character(text, at);
        const bool is_ascii = character < 0x80;
        const bool wide = !is_ascii && is_wide(character);
        const bool stands_alone = wide && (character < U'가' || character > U'힣');
        const bool spells = is_ascii ? is_ascii_letter(character) || is_ascii_digit(character)
                                     : is_letter(character) || is_digit(character);
        count.words += spells && (stands_alone || !in_word) ? 1 : 0;
        // One sign may stand inside a word, as in "o'clock"; a run of them, or a long one, is a pause.
        const bool pauses =
            !spells && (character <= ' ' ||
                        (is_ascii ? last_was_a_sign : is_space(character) || character == U'—' || character == U'…'));
        in_word = !stands_alone && (spells || (in_word && !pauses));
        last_was_a_sign = is_ascii && !spells;
        ++narrow_and_wide[wide ? 1 : 0];
    }
    ++count.lines;
    count.reading += theme.reading.pause + narrow_and_wide[0] * (theme.text.beats.narrow + theme.reading.beats.narrow) +
                     narrow_and_wide[1] * (theme.text.beats.wide + theme.reading.beats.wide);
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
