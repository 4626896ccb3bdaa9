#include "locale/translation_reader.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/language.hpp"
#include "locale/pairing.hpp"
#include "locale/respelling.hpp"
#include "script/asset_list.hpp"
#include "script/steps/faces.hpp"
#include "script/story_files.hpp"
#include "story/assets.hpp"

namespace katari {
namespace {

std::vector<std::string> events_in(const Markup& markup) {
    std::vector<std::string> events;
    for (const Mark& mark : markup.marks) {
        if (const Tag* tag = mark.tag(); tag != nullptr && tag->kind == TagKind::event)
            events.push_back(code_span(tag->text()));
    }
    return events;
}

bool reads(const Mark& mark, std::size_t variable) {
    if (const auto* select = std::get_if<Select>(&mark.what)) return select->subject.reads(variable);
    const auto* value = std::get_if<InsertValue>(&mark.what);
    return value != nullptr && value->expression.reads(variable);
}

Fault lost_value(std::string_view value) {
    return {"translation-value", 0, fmt::format("the source shows `{{{}}}`, but this translation does not", value),
            "Put it where it belongs.", Severity::warning};
}

void compare_with_source(const Markup& text, const Markup& source, const Scope& scope, std::vector<Fault>& faults) {
    if (const std::vector<std::string> events = events_in(source); events != events_in(text)) {
        faults.push_back({"translation-events", 0, "this translation does not give the events that its source does",
                          events.empty()
                              ? "Remove its `[event]` tags."
                              : fmt::format("Give it the `[event]` tags {}, in that order.", fmt::join(events, ", "))});
    }
    for (const Mark& mark : source.marks) {
        const auto* value = std::get_if<InsertValue>(&mark.what);
        for (const Term& term : value != nullptr ? std::span(value->expression.terms) : std::span<const Term>()) {
            if (term.op != Operator::variable ||
                std::ranges::any_of(text.marks, [&](const Mark& each) { return reads(each, term.index); }))
                continue;
            faults.push_back(lost_value(scope.variables[term.index]));
            return;
        }
    }
}

/// Warns if a file's name and its header give different languages. A copy such as de-old.po is named like a language.
std::optional<Fault> find_misnaming(const PoFile& po, const Locale& locale) {
    if (const auto hint = hint_for_unknown_language(locale.language)) {
        return Fault{"translation-language", po.header.offset,
                     fmt::format("there is no language {}, so no player's system will ask for this file",
                                 code_span(locale.language)),
                     *hint, Severity::warning};
    }
    const std::string& stated = po.language;
    if (!is_language_tag(stated) || is_equivalent_language(stated, locale.language)) return std::nullopt;
    return Fault{"translation-language", po.header.offset,
                 fmt::format("players are offered this file as {}, but its header says {}", code_span(locale.language),
                             code_span(stated)),
                 "If it is a copy, move it out of locales/. Otherwise mend its name or its `Language`.",
                 Severity::warning};
}

/// What the PO files for one language have given so far.
struct Gathered {
    Translation::Table table;
    std::unordered_map<const Markup*, Markup> texts;  ///< By the address of the story's own text.
    Phrases::Wordings wordings;

    Translation finish() {
        table.phrases = Phrases(table.language, std::make_shared<const Phrases::Wordings>(std::move(wordings)));
        table.find_text = [all = std::move(texts)](const Markup& source) {
            const auto found = all.find(&source);
            return found != all.end() ? &found->second : nullptr;
        };
        return Translation(std::move(table));
    }
};

/// Gathers what one PO file has, where no better file has already.
class CatalogueReader {
public:
    CatalogueReader(const Story& story, const Vocabulary& vocabulary, const std::string& name, std::string_view text,
                    Respellings& respellings, LoadedTranslation& loaded)
        : story_(story),
          vocabulary_(vocabulary),
          name_(name),
          text_(text),
          lines_(name, text),
          respellings_(respellings),
          loaded_(loaded),
          files_(*story.files) {}

    /// Gives whether the entry can be used.
    bool read(const Passage& passage, const Pairing& pairing, Gathered& gathered) {
        const PoEntry& entry = *pairing.entry;
        if (!still_translates(passage, pairing)) {
            out_of_date_.push_back(&entry);
            return false;
        }
        std::vector<Fault> faults;
        Markup markup = passage.markup != nullptr ? read_markup(passage, entry, faults) : Markup{};
        if (passage.context.who == passage_kind::menu) check_phrase(entry, faults);
        const bool usable = std::ranges::count(faults, Severity::error, &Fault::severity) == 0;
        if (pairing.changed && !entry.fuzzy) {
            faults.push_back({"translation-changed", 0,
                              fmt::format("the spelling or markup of this translation's source, at {}:{}, has changed",
                                          passage.file, passage.position.line),
                              "It stays in use. `katari translate` marks it for review.", Severity::warning});
        }
        for (Fault& fault : faults) {
            // An author's edit must not turn into an error in a language that they cannot read.
            if (pairing.changed || entry.fuzzy) fault.severity = Severity::warning;
            fault.offset = offset_in_po(text_, entry, fault.offset);
            loaded_.diagnostics.push_back(lines_.locate(std::move(fault)));
        }
        if (!usable) return false;
        if (passage.markup != nullptr) {
            gathered.texts.emplace(passage.markup, std::move(markup));
            loaded_.places[passage.markup] = {name_, lines_.position(offset_in_po(text_, entry, 0))};
        } else {
            add_plain_text(passage, entry.text, gathered.table, gathered.wordings);
        }
        return true;
    }

    /// One warning for the whole file, since a rewritten chapter leaves thousands.
    void report_out_of_date() {
        if (out_of_date_.empty()) return;
        loaded_.diagnostics.push_back(
            lines_.locate({"translation-stale", offset_in_po(text_, *out_of_date_.front(), 0),
                           fmt::format("players see the source in place of {} that must be reviewed, starting here",
                                       counted(out_of_date_.size(), "translation")),
                           "`katari translate` marks each as fuzzy. It comes back when a translator clears that flag.",
                           Severity::warning}));
    }

private:
    /// An entry that is in doubt for any reason but a known respelling might tell the player something untrue.
    bool still_translates(const Passage& passage, const Pairing& pairing) {
        const PoEntry& entry = *pairing.entry;
        if (!pairing.changed && !entry.fuzzy) return true;
        if (pairing.is_in_doubt || (entry.fuzzy && entry.previous_source.empty())) return false;
        return respellings_.is_respelling(entry.translated_source(), passage.source);
    }

    Markup read_markup(const Passage& passage, const PoEntry& entry, std::vector<Fault>& faults) {
        Markup markup = parse_markup(entry.text, vocabulary_, story_.scope, faults);
        if (!faults.empty()) return markup;
        faults = passage.line != nullptr ? find_unknown_faces(markup, story_, passage.line->speaker)
                                         : find_commands(markup, "this text");
        compare_with_source(markup, *passage.markup, story_.scope, faults);
        for (const Mark& mark : markup.marks) {
            for (const Asset& file : mark.tag() != nullptr ? files_named_by(*mark.tag()) : std::vector<Asset>{}) {
                if (auto fault = files_.find_fault(file.path)) {
                    fault->offset = mark.source_offset;
                    faults.push_back(std::move(*fault));
                } else {
                    loaded_.assets.push_back(
                        {file.kind, file.path, name_, lines_.position(offset_in_po(text_, entry, mark.source_offset))});
                }
            }
        }
        return markup;
    }

    static void check_phrase(const PoEntry& entry, std::vector<Fault>& faults) {
        for (const std::string_view value : {"{1}", "{2}"}) {
            if (entry.source.find(value) != std::string::npos && entry.text.find(value) == std::string::npos)
                faults.push_back(lost_value(value.substr(1, 1)));
        }
    }

    const Story& story_;
    const Vocabulary& vocabulary_;
    const std::string& name_;
    std::string_view text_;
    LineMap lines_;
    Respellings& respellings_;
    LoadedTranslation& loaded_;
    FileChecker files_;
    std::vector<const PoEntry*> out_of_date_;
};

}  // namespace

std::optional<std::string> other_owner(const PoFile& po, const Story& story) {
    const Files& files = *story.files;
    const bool is_other = files.status(po.story_file) == Files::Status::present &&
                          files.real_path(po.story_file) != files.real_path(story.main_file);
    return is_other ? std::optional(po.story_file) : std::nullopt;
}

LoadedTranslation load_translation(const Story& story, const Vocabulary& vocabulary, const std::string& language,
                                   PoParser& parse_po) {
    const std::vector<const Locale*> locales = locales_for(story, language);
    const std::vector<Passage> passages = locales.empty() ? std::vector<Passage>{} : passages_of(story);
    LoadedTranslation loaded;
    Gathered gathered{{language, locales.empty() ? language : story.language}};
    gathered.table.numerals = Numerals::of(language);
    Respellings respellings(story, vocabulary, passages);
    std::vector<bool> done(passages.size());
    const auto add = [&](const Locale& locale) {
        const std::string& file = locale.file;
        const SourceText source(story.files->read(file));
        const PoFile po = parse_po(file, source, story.files->real_path(file));
        if (other_owner(po, story)) return;
        loaded.diagnostics.insert(loaded.diagnostics.end(), po.faults.begin(), po.faults.end());
        if (auto fault = find_misnaming(po, locale))
            loaded.diagnostics.push_back(LineMap(file, source.text()).locate(std::move(*fault)));
        const std::vector<Pairing> pairings = pair_up(story, vocabulary, passages, po.entries);
        CatalogueReader reader(story, vocabulary, file, source.text(), respellings, loaded);
        for (std::size_t i = 0; i < passages.size(); ++i) {
            if (done[i] || pairings[i].entry == nullptr || pairings[i].entry->text.empty()) continue;
            done[i] = reader.read(passages[i], pairings[i], gathered);
        }
        reader.report_out_of_date();
    };
    for (const Locale* locale : locales) {
        try {
            add(*locale);
        } catch (const Error& error) {
            loaded.diagnostics.push_back(unreadable_file(locale->file, error.what()));
        }
    }
    loaded.translation = gathered.finish();
    return loaded;
}

}  // namespace katari
