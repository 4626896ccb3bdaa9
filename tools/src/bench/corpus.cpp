#include "corpus.hpp"

#include <array>
#include <cmath>
#include <sstream>

#include <fmt/format.h>

#include "base/files.hpp"
#include "base/unicode.hpp"
#include "image/codecs.hpp"
#include "sound/sound_file.hpp"
#include "support/monkey.hpp"
#include "support/props.hpp"
#include "vfs/disk_files.hpp"

namespace katari {
namespace {

/// The words of the manual, in the order in which they first appear.
Strings english_words() {
    Strings words;
    std::set<std::string> seen;
    for (const std::string& page : list_files(source_path("docs"), ".")) {
        std::istringstream text(page.ends_with(".md") ? read_file(source_path("docs") / page) : "");
        for (std::string word; text >> word;) {
            if (std::ranges::all_of(word, is_ascii_letter) && seen.insert(word).second) words.push_back(word);
        }
    }
    return words;
}

}  // namespace

Corpus::Corpus() : random_(number_from_environment("KATARI_BENCH_SEED", 1)), english_(english_words()) {
    for (int nth = 0; nth < 4000; ++nth) {
        chinese_.push_back(to_utf8(U'一' + static_cast<char32_t>(random_() % 20'000)));
        std::string& word = arabic_.emplace_back();
        for (auto letters = 2 + random_() % 6; letters > 0; --letters)
            word += to_utf8(U'ا' + static_cast<char32_t>(random_() % 20));
    }
}

/// Earlier words are likelier, roughly by Zipf's law.
const std::string& Corpus::pick(const Strings& words) {
    return words[static_cast<std::size_t>(std::pow(words.size(), std::uniform_real_distribution()(random_))) - 1];
}

std::string Corpus::line(Tongue tongue) {
    constexpr std::array mixture{Tongue::english, Tongue::chinese, Tongue::arabic, Tongue::emoji};
    if (tongue == Tongue::mixed) tongue = mixture[random_() % mixture.size()];
    std::string text;
    const std::size_t length = tongue == Tongue::chinese ? 39 : 34 + random_() % 80;
    for (std::size_t words = 1; count_characters(text) < length; ++words) {
        if (tongue == Tongue::chinese) text += words % 10 == 0 ? "，" : pick(chinese_);
        if (tongue != Tongue::chinese)
            text += (words > 1 ? " " : "") + pick(tongue == Tongue::arabic ? arabic_ : english_);
        if (tongue == Tongue::emoji && words % 3 == 0) text += to_utf8(U'😀' + static_cast<char32_t>(random_() % 69));
    }
    return text + (tongue == Tongue::chinese ? "。" : ".");
}

std::string Corpus::glyphs(std::size_t count) {
    std::string text;
    while (count > 0) {
        const std::string word = pick(english_).substr(0, count);
        text += (text.empty() ? "" : " ") + word;
        count -= word.size();
    }
    return text;
}

MadeStory::MadeStory(const Shape& shape) {
    Corpus corpus;
    shaking = corpus.glyphs(200);
    still = corpus.glyphs(100);
    Bitmap sky({1280, 720});
    for (int y = 0; y < sky.height; ++y)
        std::fill_n(&sky.at(0, y), sky.width, to_pixel({20, static_cast<std::uint8_t>(30 + y / 6), 120}));
    write_png(path() / "sky.png", sky);

    std::string header =
        "id: benchmark\nlanguage: en\nstart: start\nspeakers: [Mara, Jon]\ntheme: {text: {size: 26}, box: {rows: "
        "4}}\nvariables:\n  "
        "score: 0\n";
    std::string file = fmt::format(
        "start:\n- {0}\n- goto: scene_0\nshake:\n- {0}\n- mara: '%{1}%'\n- Done.\nstill:\n- {0}\n- mara: {2}\n",
        "{background: sky.png, with: cut}", shaking, still);
    std::string name = "start";
    for (std::size_t first = 0; first < shape.lines; first += shape.lines_in_a_scene) {
        const std::size_t nth = scenes.size();
        if (!shape.is_one_file)
            write("scenes/" + std::exchange(name, fmt::format("scene_{}", nth)) + ".yaml", std::exchange(file, ""));
        file += fmt::format("scene_{}:\n", nth);
        Strings& lines = scenes.emplace_back();
        for (std::size_t line = first; line < std::min(shape.lines, first + shape.lines_in_a_scene); ++line) {
            file += fmt::format("- {}: {}\n", line % 2 == 0 ? "mara" : "jon",
                                lines.emplace_back(corpus.line(shape.tongue)));
            if (line < shape.voices) file += fmt::format("  id: v{}\n", line);
        }
        if (shape.branches) {
            header += fmt::format("  flag_{}: false\n", nth);
            file += fmt::format(
                "- choice: [No, {{text: Yes, then: [set: flag_{} = true]}}]\n- {{if: flag_{}, say: As you said.}}\n",
                nth, nth - std::min<std::size_t>(nth, 20));
        }
        file += first + shape.lines_in_a_scene < shape.lines ? fmt::format("- goto: scene_{}\n", nth + 1)
                                                             : "- choice: [Stay, Go]\n";
    }
    write("scenes/" + name + ".yaml", file);
    write("story.yaml", header);
    write("tests/plans.yaml", "first: [pick: 1]\n");

    const Props props;
    props.write_tone("clip.wav", 300, 0.05);
    const std::string clip = props.read("clip.wav");
    for (std::size_t line = 0; line < shape.voices; ++line) write(fmt::format("voice/v{}.wav", line), clip);
}

const MadeStory& story_named(const std::string& name, const Shape& shape) {
    static std::optional<MadeStory> story;
    static std::string its_name;
    if (std::exchange(its_name, name) != name) story.emplace(shape);
    return story.value();
}

}  // namespace katari
