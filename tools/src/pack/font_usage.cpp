#include "pack/font_usage.hpp"

#include <algorithm>
#include <bit>

#include "base/hash.hpp"
#include "base/language.hpp"
#include "base/match.hpp"
#include "base/unicode.hpp"
#include "job/interruption.hpp"
#include "playback/box_layout.hpp"
#include "reveal/apply_theme.hpp"
#include "story/passages.hpp"
#include "story/step_queries.hpp"

namespace katari {
namespace {

/// Numbers, the names of keys, and the signs in menus.
std::string everyday_characters() {
    std::string text = "‹›·…—“”’\u2002";
    for (char character = ' '; character <= '~'; ++character) text += character;
    return text;
}

/// Each grapheme that a variable can hold, unless the player has typed it.
std::string characters_of_values(const Story& story) {
    std::set<std::string> graphemes;
    Segmenter segmenter;
    const auto add = [&](const std::vector<Value>& values) {
        for (const Value& value : values) {
            const std::string text = to_string(value);
            for (const Cluster& grapheme : segmenter.graphemes(text)) graphemes.emplace(slice(text, grapheme.bytes));
        }
    };
    add(story.scope.initial);
    for (const Scene& scene : story.scenes) {
        for (const Step& each : scene.steps) {
            for (const Expression* expression : expressions_of(each)) add(expression->constants);
        }
    }
    std::string text = "0123456789.-";
    for (const std::string& grapheme : graphemes) text += grapheme + ' ';
    return text;
}

/// Lays out each text in every style that it can appear in, and collects the characters and fonts that this takes.
class UsageCollector {
public:
    UsageCollector(const Story& story, const Theme& theme, Typesetter& typesetter)
        : story_(story),
          theme_(theme),
          typesetter_(typesetter),
          passages_(passages_of(story)),
          source_values_(characters_of_values(story)) {}

    void add_language(const Translation& language) {
        box_ = BoxLayout::of(theme_).text_box({theme_, typesetter_, language.language(story_)});
        values_ = source_values_;
        for (const Passage& passage : passages_) {
            if (passage.context.who == passage_kind::value)
                values_ += language.label(passage.context, std::string(passage.source));
        }
        numbers_ = "0123456789.- true false";
        numbers_ += story_.numerals.write("0123456789.") + language.numerals(story_).write("0123456789.");
        std::string labels = everyday_characters() + numbers_ + values_ +
                             (story_.language.empty() ? "" : language_name(story_.language));
        for (const Locale& locale : story_.locales) labels += ' ' + language_name(locale.language);
        for (std::size_t row = 0; row < english_phrases.size(); ++row)
            labels.append("\n").append(language.phrases(story_).wording(row));
        for (const Passage& passage : passages_) {
            DeferredInterruption::check();
            if (passage.markup != nullptr) add_markup(language.text(*passage.markup), style_of(passage));
            if (passage.markup == nullptr && passage.context.who != passage_kind::menu)
                labels += '\n' + language.label(passage.context, std::string(passage.source));
        }
        // A sound with no caption goes by its file's name.
        for (const Asset& asset : story_.assets) {
            if (asset.kind == Asset::Kind::sound && !asset.path.starts_with("voice/")) labels += '\n' + asset.path;
        }
        for (const std::vector<Tag>& style :
             {std::vector<Tag>{}, {{TagKind::bold}}, theme_.card.style, theme_.text.style})
            add_styled(RichText{labels}, style);
    }

    FontUsage usage;

private:
    std::vector<Tag> style_of(const Passage& passage) const {
        if (passage.line == nullptr) {
            if (passage.context.who == passage_kind::name) return theme_.name.style;
            if (passage.context.who == passage_kind::card) return theme_.card.style;
            return {};
        }
        std::vector<Tag> style = theme_.text.style;
        if (passage.line->speaker) append(style, story_.speakers[*passage.line->speaker].style);
        return style;
    }

    /// Adds the fixed text, and for each `{value}` whatever it could show, in the style around it.
    void add_markup(const Markup& markup, const std::vector<Tag>& style) {
        const RichText text = fixed_text(markup);
        add_styled(text, style);
        for (const Mark& mark : markup.marks) {
            const auto* value = std::get_if<InsertValue>(&mark.what);
            if (value == nullptr) continue;
            std::vector<Tag> around = style;
            for (const Span& span : text.spans) {
                if (span.bytes.begin <= mark.at && mark.at <= span.bytes.end) around.push_back(span.tag);
            }
            RichText sample{value->expression.type() == Type::text ? values_ : numbers_};
            for (const Value& constant : value->expression.constants) sample.text += to_string(constant);
            add_styled(sample, around);
        }
    }

    /// With reduced motion an effect has a still style, which may call for another face.
    void add_styled(const RichText& text, const std::vector<Tag>& style) {
        const RichText moving = apply_theme(text, style, theme_, Motion::full);
        add_layout(moving);
        if (moving.has(TagKind::effect)) add_layout(apply_theme(text, style, theme_, Motion::reduced));
        const auto scrambles = [this](const Span& span) {
            return is_theme_effect(span.tag.kind) && theme_.effects[span.tag.effect].sets(Channel::scramble);
        };
        if (std::ranges::none_of(moving.spans, scrambles)) return;
        add_layout(RichText{decoy_characters(false)});
        if (std::ranges::any_of(to_utf32(text.text), is_wide)) add_layout(RichText{decoy_characters(true)});
    }

    void add_layout(const RichText& text) {
        const TextLayout layout = typesetter_.lay_out(text, box_);
        for (const Glyph& glyph : layout.glyphs) usage.fonts.insert(glyph.font);
        for (const Row& row : layout.rows)
            usage.breaks = combine(usage.breaks, combine(row.clusters.end, std::bit_cast<std::uint32_t>(row.width)));
        note_characters(text.text, text.has(TagKind::reveal));
        for (const Span& span : text.spans) {
            if (span.tag.kind == TagKind::ruby) note_characters(span.tag.text(), false);
        }
    }

    /// `by_words` is for text that may be revealed a word at a time, which takes a dictionary in Chinese or Japanese.
    void note_characters(std::string_view text, bool by_words) {
        for (const char32_t character : to_utf32(text) + to_utf32(other_forms(text))) {
            if (character < 0x80) continue;
            usage.needs_dictionaries |= is_unspaced(character) || (by_words && is_wide(character));
            usage.characters.insert(character);
        }
    }

    const Story& story_;
    const Theme& theme_;
    Typesetter& typesetter_;
    std::vector<Passage> passages_;
    std::string source_values_;
    std::string values_;   ///< Those, and their translations into the present language.
    std::string numbers_;  ///< What any other value could show in it.
    TextBox box_;
};

}  // namespace

FontUsage measure_font_usage(const Story& story, const Theme& theme, std::span<const Translation> languages,
                             Typesetter& typesetter) {
    UsageCollector collector(story, theme, typesetter);
    for (char32_t character = ' '; character <= '~'; ++character) collector.usage.characters.insert(character);
    for (const Translation& language : languages) collector.add_language(language);
    return std::move(collector.usage);
}

}  // namespace katari
