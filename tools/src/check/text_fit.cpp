#include "check/text_fit.hpp"

#include <algorithm>
#include <set>
#include <thread>
#include <utility>

#include <fmt/format.h>

#include "base/match.hpp"
#include "base/parallel.hpp"
#include "playback/box_layout.hpp"
#include "reveal/apply_theme.hpp"
#include "stage/choice_menu.hpp"
#include "stage/control_bar.hpp"
#include "stage/story_fonts.hpp"
#include "stage/title_card.hpp"
#include "story/assets.hpp"
#include "story/step_queries.hpp"

namespace katari {
namespace {

/// Whether this step makes it uncertain which line is on screen before the next one, which a `[join]` would continue.
bool hides_previous_line(const Step& step) {
    return match(
        step.action,  //
        [](const OneOf<step::Jump, step::Goto, step::Call, step::Return, step::End, step::Choose> auto&) {
            return true;
        },
        [](const OneOf<step::JumpUnless, step::Set, step::Say, step::Ask> auto&) { return false; },
        [](const step::SetLayout&) { return true; }, [](const step::Direction auto&) { return false; });
}

/// Lays out the texts of one language, and warns of those that do not fit or cannot be drawn. It has its own fonts, so
/// each thread needs one.
class TextInspector {
public:
    TextInspector(const Story& story, const Theme& theme, const LoadedTranslation& language, bool is_source)
        : story_(story),
          theme_(theme),
          language_(language),
          is_source_(is_source),
          memory_(fresh_memory(story.scope, 0)),
          presentation_{.theme = theme,
                        .typesetter = typesetter_,
                        .language = language.translation.language(story),
                        .say = language.translation.phrases(story)} {
        add_story_fonts(story, story.assets, typesetter_.fonts());
        add_story_fonts(story, language.assets, typesetter_.fonts());
    }

    std::vector<Diagnostic> inspect_names_and_menus() {
        file_ = story_.main_file;
        for (const Speaker& speaker : story_.speakers) {
            position_ = speaker.position;
            if (!select_text(speaker.name)) continue;
            const float width =
                lay_out(speaker.name, theme_.name.style, presentation_.text_box(theme_.name.size)).pages.front().width;
            if (width > name_room(BoxLayout::of(theme_, Layout::box, false, speaker.in_box), theme_))
                warn_of_label("this name is too long for its plate, and is shown smaller");
        }
        const std::vector<const Locale*> locales = locales_for(story_, presentation_.language);
        warning_place_ = {locales.empty() ? story_.main_file : locales.front()->file};
        const TextBox box = presentation_.text_box(theme_.text.size);
        find_missing_glyphs({language_.translation.title(story_.title)}, box);
        for (const Ending& ending : story_.endings)
            find_missing_glyphs({language_.translation.ending(ending.name)}, box);
        for (const auto& [sound, caption] : story_.captions)
            find_missing_glyphs({language_.translation.caption(sound, caption)}, box);
        RichText phrases;
        for (std::size_t row = 0; row < english_phrases.size(); ++row) phrases.text += presentation_.say.wording(row);
        find_missing_glyphs(phrases, box);
        // A control bar drops the buttons that do not fit, so compare it with the English one.
        if (ControlBar(presentation_).size() < ControlBar({theme_, typesetter_}).size())
            warn_of_label("the buttons under the box are too long in this language, so some are left out");
        return std::exchange(found_, {});
    }

    std::vector<Diagnostic> inspect(const Scene& scene, std::span<const StepReport> reports) {
        file_ = scene.file;
        std::set<std::size_t> jump_targets{0};
        for (std::size_t at = 0; at < scene.steps.size(); ++at) {
            const Step::Action& action = scene.steps[at].action;
            position_ = scene.steps[at].position;
            // Where routes meet or leave, what is on screen is not certain.
            if (const auto* jump = std::get_if<step::JumpUnless>(&action)) jump_targets.insert(jump->target);
            if (const auto* jump = std::get_if<step::Jump>(&action)) jump_targets.insert(jump->target);
            if (jump_targets.contains(at) || hides_previous_line(scene.steps[at])) on_screen_.clear();
            inspect(scene.steps[at], reports.empty() ? 0 : reports[at].layouts);
        }
        return std::exchange(found_, {});
    }

private:
    void inspect(const Step& step, std::uint8_t layouts) {
        for (const StepText& text : texts_of(step)) {
            switch (text.role) {
                case StepText::Role::line: inspect(std::get<step::Say>(step.action), layouts); break;
                case StepText::Role::card: inspect_card(*text.markup); break;
                case StepText::Role::prompt: inspect_prompt(*text.markup); break;
                case StepText::Role::option: break;  // They are laid out together, below.
            }
        }
        if (const auto* choice = std::get_if<step::Choose>(&step.action)) inspect(*choice);
    }

    void inspect_card(const Markup& text) {
        if (!select_text(text)) return;
        if (lay_out(text, theme_.card.style, card_box(presentation_)).pages.front().height > theme_.stage.size.y)
            warn_of_label("this card is taller than the stage");
    }

    void inspect_prompt(const Markup& text) {
        if (select_text(text)) lay_out(text, {}, presentation_.text_box(theme_.choices.size));
    }

    /// Gives whether `source` has a text of its own in this language. Warnings then point at that text.
    bool select_text(const Markup& source) {
        const auto translated = language_.places.find(&source);
        warning_place_ = translated != language_.places.end() ? translated->second : TranslatedAt{file_, position_};
        return is_source_ || translated != language_.places.end();
    }

    /// The text in this language, at its longest where it has branches.
    RichText longest(const Markup& source) { return longest_text(language_.translation.text(source), memory_); }

    /// Lays out the longest form of `source`, and warns of missing glyphs in any form. `style` is the theme's for this
    /// kind of text, and `inner` is the speaker's.
    TextLayout lay_out(const Markup& source, const std::vector<Tag>& style, const TextBox& box,
                       const std::vector<Tag>& inner = {}) {
        const Markup& markup = language_.translation.text(source);
        const auto themed = [&](RichText text) {
            return apply_theme(styled(std::move(text), inner), style, theme_, Motion::full);
        };
        if (std::ranges::any_of(markup.marks,
                                [](const Mark& mark) { return std::holds_alternative<Select>(mark.what); }))
            find_missing_glyphs(themed(fixed_text(markup)), box);
        return find_missing_glyphs(themed(longest(source)), box);
    }

    /// The tightest of the `layouts` that a line is reached in. Only a speaker with a figure gets a bubble.
    static Layout tightest_layout(std::uint8_t layouts, const Speaker* speaker) {
        const bool may_have_bubble = speaker != nullptr && !speaker->faces.empty() && !speaker->in_box;
        if (may_have_bubble && (layouts & layout_bit(Layout::bubble)) != 0) return Layout::bubble;
        return layouts == layout_bit(Layout::page) ? Layout::page : Layout::box;
    }

    void inspect(const step::Say& say, std::uint8_t layouts) {
        const auto is_join = [](const Mark& mark) {
            return mark.tag() != nullptr && mark.tag()->kind == TagKind::join;
        };
        if (std::ranges::none_of(language_.translation.text(say.text).marks, is_join)) on_screen_.clear();
        on_screen_.push_back(&say);
        if (!select_text(say.text)) return;
        const Speaker* speaker = say.speaker ? &story_.speakers[*say.speaker] : nullptr;
        const Layout kind = tightest_layout(layouts, speaker);
        const std::vector<Tag>& style = speaker != nullptr ? speaker->style : no_style_;
        const bool vertical =
            is_vertical(styled({" ", fixed_text(language_.translation.text(say.text)).spans}, style), theme_);
        const BoxLayout layout = BoxLayout::of(theme_, kind, vertical, speaker != nullptr && speaker->in_box);
        const TextBox box = layout.text_box(presentation_);
        const std::size_t own_pages = lay_out(say.text, theme_.text.style, box, style).pages.size();
        // The page layout holds many lines and is meant to turn, so nothing spills there.
        if (kind == Layout::page) {
            on_screen_.clear();
            return;
        }
        const bool joins = on_screen_.size() > 1;
        const std::size_t pages = joins ? typesetter_.lay_out(joined_text(), box).pages.size() : own_pages;
        if (pages == 1) return;
        on_screen_.clear();
        warn("line-spills",
             fmt::format("{} {} pages of its {}", joins ? "with what it joins, this line takes" : "this line takes",
                         pages, layout.kind == Layout::bubble ? "bubble" : "box"),
             "The player turns each. To choose where it breaks, make it two lines.");
    }

    RichText joined_text() {
        RichText text;
        for (const step::Say* say : on_screen_)
            text.append(styled(longest(say->text), say->speaker ? story_.speakers[*say->speaker].style : no_style_));
        return apply_theme(std::move(text), theme_.text.style, theme_, Motion::full);
    }

    /// Options with conditions are seldom all on offer at once, so only the longest of those is counted.
    void inspect(const step::Choose& choice) {
        const Position whole = position_;
        std::vector<OfferedOption> options;
        std::optional<RichText> conditional;
        std::optional<TranslatedAt> choice_place;
        for (const step::Option& option : choice.options) {
            position_ = option.position;
            if (select_text(option.text)) {
                lay_out(option.text, {}, presentation_.text_box(theme_.choices.size));
                if (!choice_place) choice_place = is_source_ ? TranslatedAt{file_, whole} : warning_place_;
            }
            RichText text = longest(option.text);
            if (!option.condition) options.push_back({0, text});
            if (option.condition && (!conditional || text.text.size() > conditional->text.size()))
                conditional = std::move(text);
        }
        if (!choice_place) return;
        if (conditional) options.push_back({0, std::move(*conditional)});
        warning_place_ = *choice_place;
        const BoxLayout box = BoxLayout::of(theme_);
        if (ChoiceMenu(options, room_for_options(box, theme_, box.text.bottom()), theme_.choices.buttons, presentation_,
                       {})
                .is_shrunk())
            warn_of_label("these options do not fit above the box, and are shown smaller");
    }

    /// Lays `text` out, and warns of each font and character that is missing.
    TextLayout find_missing_glyphs(const RichText& text, const TextBox& box) {
        inspect_families(box.font);
        for (const Span& span : text.spans) {
            if (span.tag.kind == TagKind::font) inspect_families(span.tag.text());
            if (span.tag.kind == TagKind::ruby) find_missing_glyphs({span.tag.text()}, box);
        }
        TextLayout layout = typesetter_.lay_out(text, box);
        NameTable missing;
        for (const Cluster& cluster : layout.clusters) {
            if (cluster.font == nullptr)
                missing.add(fmt::format("{} U+{:04X}", slice(text.text, cluster.bytes), std::uint32_t{cluster.first}));
        }
        if (missing.size() > 0)
            warn("missing-glyph", fmt::format("no font here has {}", missing.listed()),
                 "Put a font that has it in the story's fonts/ folder.");
        return layout;
    }

    void inspect_families(const std::string& families) {
        if (!families_seen_.insert(families).second) return;
        const std::vector<std::string> names = split_list(families);
        const auto is_here = [this](const std::string& name) {
            return is_font_file(name) || typesetter_.fonts().find(name, {});
        };
        if (names.empty() || std::ranges::any_of(names, is_here)) return;
        warn("missing-font", fmt::format("there is no font {} here, so another stands in", code_span(families)),
             "Check its spelling, or put its file in the story's fonts/ folder.");
    }

    void warn_of_label(std::string message) {
        warn("label-too-long", std::move(message), "Shorten it, or give it more room in the theme.");
    }

    void warn(std::string_view code, std::string message, std::string hint) {
        found_.push_back({Severity::warning, code, std::string(warning_place_.file), warning_place_.position,
                          std::move(message), std::move(hint)});
    }

    const Story& story_;
    const Theme& theme_;
    const LoadedTranslation& language_;
    bool is_source_;
    Memory memory_;
    Typesetter typesetter_;
    Presentation presentation_;
    const std::vector<Tag> no_style_;
    std::set<std::string> families_seen_;
    std::vector<const step::Say*> on_screen_;  ///< The last line, and those that it is joined to.
    std::string_view file_;                    ///< With `position_`, where the text at hand is in the story's source.
    Position position_;
    TranslatedAt warning_place_;  ///< That place, or its translation's in a PO file.
    std::vector<Diagnostic> found_;
};

}  // namespace

std::vector<Diagnostic> inspect_text(const Story& story, const Theme& theme, const LoadedTranslation& language,
                                     bool is_source, const RouteReport& routes, ProgressBar& progress) {
    // Each worker needs fonts of its own, which take as long to open as a few thousand lines take to lay out.
    constexpr std::size_t lines_worth_a_worker = 5'000;
    const std::size_t workers = std::clamp<std::size_t>(story.landmark_count / lines_worth_a_worker, 1,
                                                        std::max(1U, std::thread::hardware_concurrency()));
    std::vector<std::vector<Diagnostic>> found(story.scenes.size() + 1);  // The last is for names and menus.
    parallel_for(workers, [&](std::size_t worker) {
        TextInspector inspector(story, theme, language, is_source);
        for (std::size_t scene = worker; scene < story.scenes.size(); scene += workers) {
            found[scene] = inspector.inspect(
                story.scenes[scene], routes.steps.empty() ? std::span<const StepReport>() : routes.steps[scene]);
            progress.advance();
        }
        if (worker == 0) found.back() = inspector.inspect_names_and_menus();
    });
    std::vector<Diagnostic> all;
    for (std::vector<Diagnostic>& part : found) append(all, std::move(part));
    return all;
}

}  // namespace katari
