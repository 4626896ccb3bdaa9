#include "gettext/catalogue.hpp"

#include <set>

#include <fmt/chrono.h>
#include <fmt/format.h>

#include "base/language.hpp"
#include "base/unicode.hpp"
#include "locale/pairing.hpp"
#include "locale/respelling.hpp"
#include "locale/translation_reader.hpp"
#include "phrases/phrases.hpp"

namespace katari {
namespace {

constexpr const char* advice =
    "Keep the markup: *emphasis*, %shake%, [tags] and {values}. Move it to where your words need it.\n"
    "Players see the source in place of an empty translation, and of a fuzzy one until you clear its flag.\n";

PoEntry updated_header(PoEntry header, const Story& story, std::string language) {
    if (header.text.empty()) header.comments = advice;
    std::ranges::replace(language, '-', '_');
    std::string title = story.title;
    std::ranges::replace(title, '\n', ' ');
    for (const auto& [field, value] : std::initializer_list<std::pair<const char*, std::string>>{
             {"Project-Id-Version", title},
             {"PO-Revision-Date", fmt::format("{:%Y-%m-%d %H:%M}+0000", fmt::gmtime(std::time(nullptr)))},
             {"Last-Translator", "none"},
             {"Language-Team", "none"},
             {"Language", language},
             {"MIME-Version", "1.0"},
             {"Content-Transfer-Encoding", "8bit"}}) {
        set_po_field(header.text, field, value, false);
    }
    set_po_field(header.text, "Content-Type", "text/plain; charset=UTF-8", true);
    if (!story.language.empty()) set_po_field(header.text, "X-Source-Language", story.language, true);
    set_po_field(header.text, story_file_field, story.main_file, true);
    return header;
}

std::string speaker_name(const Story& story, const step::Say& line) {
    return line.speaker ? story.speakers[*line.speaker].name.text : "Narration";
}

/// The comment that tells a translator what a passage is, and which line comes before it.
std::string notes_on(const Story& story, const Passage& passage, const Passage* last_line) {
    static const std::map<std::string, const char*> roles{
        {passage_kind::option, "An option that the player can pick."},
        {passage_kind::prompt, "Asks the player to type something."},
        {passage_kind::card, "A title card."},
        {passage_kind::name, "A speaker's name on screen."},
        {passage_kind::title, "The story's title. No markup."},
        {passage_kind::ending, "The name of an ending. No markup."},
        {passage_kind::caption, "The caption of a sound. No markup."},
        {passage_kind::value, "A variable's text, which lines show as a {value}. No markup."},
        {passage_kind::menu, "In the game's menus. Keep any {1} and {2}."}};
    std::string notes = "Narration.";
    if (passage.line == nullptr) {
        notes = roles.at(passage.context.who);
    } else if (passage.line->speaker) {
        notes = fmt::format("Said by {}.", speaker_name(story, *passage.line));
    }
    if (last_line != nullptr && passage.markup != nullptr && last_line->context.where == passage.context.where) {
        notes += fmt::format("\nAfter {}: {}", speaker_name(story, *last_line->line),
                             code_span(last_line->markup->readable()));
    }
    std::erase(notes, '\r');
    return notes;
}

/// Makes each context unique, by numbering its repeats. gettext demands that no two share both context and source, even
/// obsolete ones.
class Contexts {
public:
    std::string claim(PassageContext context, std::string_view source) {
        const std::optional<std::uint32_t> after = std::exchange(context.twin, {}).after;
        context.twin = {++repeats_[key_of(context, source)], after};
        return context.written();
    }

    static std::string key_of(const PassageContext& context, std::string_view source) {
        return context.written() + '\4' + std::string(source);
    }

private:
    std::unordered_map<std::string, std::size_t> repeats_;
};

/// What becomes of an entry of the old file.
enum class EntryStatus : std::uint8_t {
    removed,   ///< No passage has taken it over.
    replaced,  ///< A passage that says something else has taken it over, so the translator will write over it.
    kept,      ///< A passage with the same or similar words has taken it over.
};

/// Adds the work in `old` that no passage has taken up, or that is about to be written over.
void add_obsolete(std::span<const PoEntry> old, std::span<const EntryStatus> statuses, Contexts& contexts, PoFile& po) {
    // What the file already keeps as obsolete, so that it is not kept twice.
    std::set<std::tuple<std::string, std::string, std::string>> held;
    std::set<std::string> sources_held;
    for (const PoEntry& entry : old) {
        if (!entry.obsolete || entry.translated_source() != entry.source) continue;
        held.emplace(entry.source, entry.text, entry.comments);
        sources_held.insert(entry.source);
    }
    for (std::size_t i = 0; i < old.size(); ++i) {
        if (statuses[i] == EntryStatus::kept || (old[i].text.empty() && old[i].comments.empty())) continue;
        PoEntry entry = old[i];
        const std::string source = entry.translated_source();
        if (source != entry.source && held.contains({source, entry.text, entry.comments})) continue;
        // File it under the source that it translates. If an obsolete entry is filed there already, this text must be
        // a draft for the newer source, so it stays under that.
        if (statuses[i] == EntryStatus::replaced && !sources_held.contains(source)) entry.source = source;
        if (statuses[i] == EntryStatus::replaced) entry.previous_source.clear();
        entry.context = contexts.claim(PassageContext::parse(entry.context), entry.source);
        entry.obsolete = true;
        // gettext drops an obsolete entry that has no text, and the translator's comment with it.
        if (entry.text.empty()) {
            entry.text = entry.source;
            entry.fuzzy = true;
        }
        po.entries.push_back(std::move(entry));
    }
}

/// The old entry for a passage whose words are now `source`, marked fuzzy if they have changed.
PoEntry carried_over(const Pairing& pairing, std::string_view source) {
    if (pairing.entry == nullptr) return {};
    PoEntry entry = *pairing.entry;
    entry.obsolete = false;
    if (entry.fuzzy && entry.previous_source == source) {
        entry.fuzzy = false;  // The edit has been undone.
    } else if (pairing.changed && !entry.text.empty()) {
        // A translator's own flag has no previous source, and must not come to look like one that an undone edit
        // clears.
        if (!entry.fuzzy) entry.previous_source = pairing.is_in_doubt ? "" : entry.source;
        entry.fuzzy = true;
    }
    if (!entry.fuzzy) entry.previous_source.clear();
    return entry;
}

}  // namespace

PoFile update_catalogue(const Story& story, const Vocabulary& vocabulary, const std::string& language,
                        const PoFile& old) {
    std::vector<Passage> passages = passages_of(story);
    // In the story's own language, there are only the menus to translate.
    if (is_same_language(language, story.language))
        std::erase_if(passages, [](const Passage& passage) { return passage.context.who != passage_kind::menu; });
    const std::vector<Pairing> pairings = pair_up(story, vocabulary, passages, old.entries);
    const Phrases built_in(language);
    Respellings respellings(story, vocabulary, passages);

    PoFile po{updated_header(old.header, story, language)};
    po.entries.reserve(passages.size());
    Contexts contexts;
    std::vector<EntryStatus> statuses(old.entries.size(), EntryStatus::removed);
    std::unordered_map<std::string, std::size_t> twins;
    for (const Passage& passage : passages) ++twins[Contexts::key_of(passage.context, passage.source)];
    const Passage* last_line = nullptr;
    for (std::size_t i = 0; i < passages.size(); ++i) {
        const Passage& passage = passages[i];
        PoEntry& entry = po.entries.emplace_back(carried_over(pairings[i], passage.source));
        if (const PoEntry* const before = pairings[i].entry) {
            const bool is_kept = before->source == passage.source ||
                                 respellings.is_respelling(before->translated_source(), passage.source);
            statuses[before - old.entries.data()] = is_kept ? EntryStatus::kept : EntryStatus::replaced;
        }
        PassageContext context = passage.context;
        if (twins[Contexts::key_of(context, passage.source)] > 1)
            context.twin.after = hash_of_passage_before(passages, i);
        entry.context = contexts.claim(std::move(context), passage.source);
        entry.source = passage.source;
        entry.notes = notes_on(story, passage, last_line);
        entry.file = passage.file;
        entry.line = passage.position.line;
        if (passage.context.who == passage_kind::menu && entry.text.empty()) {
            const auto row =
                static_cast<std::size_t>(std::ranges::find(english_phrases, passage.source) - english_phrases.begin());
            if (built_in.wording(row) != passage.source) entry.text = built_in.wording(row);
        }
        if (passage.line != nullptr) last_line = &passage;
    }
    add_obsolete(old.entries, statuses, contexts, po);
    return po;
}

}  // namespace katari
