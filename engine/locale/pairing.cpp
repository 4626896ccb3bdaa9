#include "locale/pairing.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <set>
#include <tuple>
#include <unordered_map>

#include "base/hash.hpp"
#include "base/unicode.hpp"
#include "story/matching/identity.hpp"
#include "story/matching/matcher.hpp"

namespace katari {
namespace {

/// What a passage and an entry can both be known by.
struct Traits {
    const PassageContext* context = nullptr;
    std::string_view source;
    std::uint64_t words = 0;         ///< A hash of its speaker and its source.
    std::uint32_t words_before = 0;  ///< The `short_hash` of the one before it in its scene, or 0.
    std::size_t number = 1;          ///< Among those with the same words and context.
};

/// Stands for `Traits::words_before` where nothing says what came before. No passage has it.
constexpr std::uint32_t not_known = 1;

/// Six digits, since a translator sees it.
std::uint32_t short_hash(std::uint64_t words) {
    return static_cast<std::uint32_t>(100'000 + words % 900'000);
}

std::uint64_t hash_words(const PassageContext& context, std::string_view source) {
    return stable_hash(source, stable_hash(context.who));
}

void add_traits(const PassageContext& context, std::string_view source, std::vector<Traits>& list) {
    const bool follows = !list.empty() && list.back().context->where == context.where;
    const std::uint32_t before = context.twin.after.value_or(follows ? short_hash(list.back().words) : 0);
    list.push_back({&context, source, hash_words(context, source), before, context.twin.number});
}

/// Hashes what a passage and an entry must share to be paired. A key of 0 pairs with nothing.
using PairingKey = std::uint64_t (*)(const Traits&);

std::uint64_t by_id(const Traits& of) {
    return of.context->id.empty() ? 0 : identity_from(of.context->id);
}
std::uint64_t by_id_and_words(const Traits& of) {
    return of.context->id.empty() ? 0 : combine(by_id(of), of.words);
}
std::uint64_t by_words(const Traits& of) {
    return of.words;
}
std::uint64_t by_scene_and_words(const Traits& of) {
    return stable_hash(of.context->where, of.words);
}
/// A "Yes." belongs with its question.
std::uint64_t by_exchange(const Traits& of) {
    return of.words_before == 0 ? 0 : combine(of.words_before, of.words);
}
std::uint64_t by_scene_and_exchange(const Traits& of) {
    return combine(of.words_before, by_scene_and_words(of));
}
std::uint64_t by_number(const Traits& of) {
    return combine(of.number, by_scene_and_words(of));
}
std::uint64_t by_scene_and_source(const Traits& of) {
    return stable_hash(of.context->where, stable_hash(of.source));
}
/// For a file that some other tool has written, with no contexts.
std::uint64_t by_source(const Traits& of) {
    return stable_hash(of.source);
}

std::optional<Landmark::Kind> landmark_kind(const PassageContext& context) {
    if (context.who == passage_kind::option) return Landmark::Kind::option;
    return context.who == passage_kind::narration || !context.who.starts_with('(') ? std::optional(Landmark::Kind::line)
                                                                                   : std::nullopt;
}

/// For what the matcher does not know: names, cards and the like.
std::uint64_t by_role(const Traits& of) {
    const PassageContext& context = *of.context;
    return landmark_kind(context) || context.who == passage_kind::menu || context.who == passage_kind::value
               ? 0
               : stable_hash(context.where, stable_hash(context.who));
}

/// Pairs what is surest first, so that each later rule has less to go wrong on.
class Pairer {
public:
    Pairer(const Story& story, const Vocabulary& vocabulary, std::span<const Passage> passages,
           std::span<const PoEntry> entries)
        : story_(story),
          vocabulary_(vocabulary),
          passages_(passages),
          entries_(entries),
          taken_(entries.size()),
          pairings_(passages.size()) {
        for (const PoEntry& entry : entries) contexts_.push_back(PassageContext::parse(entry.context));
        for (std::size_t i = 0; i < entries.size(); ++i) add_traits(contexts_[i], entries[i].source, entry_traits_);
        for (const Passage& passage : passages) add_traits(passage.context, passage.source, passage_traits_);
        std::unordered_map<std::uint64_t, std::size_t> twins;
        for (Traits& traits : passage_traits_)
            traits.number = ++twins[combine(by_scene_and_words(traits), by_id(traits))];
    }

    std::vector<Pairing> pair() {
        pair_by(by_id_and_words, Rule::salvage);
        pair_by(by_id, Rule::one_for_one);
        forget_false_neighbours();
        for (const PairingKey key : {by_scene_and_exchange, by_exchange}) pair_by(key, Rule::one_for_one);
        pair_by(by_number, Rule::alone,
                [this](std::size_t entry) { return entry_traits_[entry].words_before == not_known; });
        for (const PairingKey key : {by_scene_and_words, by_words}) pair_by(key, Rule::alone);
        const std::set<std::uint64_t> disputed = words_translated_differently();
        const std::vector<Pairing> sure = pairings_;
        for (const PairingKey key : {by_scene_and_words, by_words}) pair_by(key, Rule::one_for_one);
        pair_by(by_number, Rule::alone);
        for (const PairingKey key : {by_scene_and_words, by_words}) pair_by(key, Rule::revive);
        pair_by(by_scene_and_source, Rule::one_for_one,
                [this](std::size_t entry) { return has_lost_its_speaker(entry); });
        pair_by_surroundings();
        pair_by(by_scene_and_words, Rule::salvage);
        pair_by(by_source, Rule::doubtful);
        pair_by(by_role, Rule::one_for_one);
        for (std::size_t i = 0; i < pairings_.size(); ++i) {
            const bool is_a_guess = sure[i].entry == nullptr && pairings_[i].entry != nullptr;
            if (is_a_guess && disputed.contains(passage_traits_[i].words))
                pairings_[i] = {pairings_[i].entry, true, true};
        }
        return std::move(pairings_);
    }

private:
    /// How boldly `pair_by` pairs the passages and entries that share a key. It pairs them in order.
    enum class Rule : std::uint8_t {
        alone,        ///< Only where there is one passage and one entry.
        one_for_one,  ///< Only where there are as many of each: with a "Yes." more or fewer, the order proves nothing.
        revive,       ///< Like `one_for_one`, but with obsolete entries in place of current ones.
        salvage,      ///< Whatever is left, even if it is obsolete.
        doubtful,     ///< Like `salvage`, but each pair is marked for review.
    };

    static bool admits(Rule rule, const PoEntry& entry) {
        switch (rule) {
            case Rule::alone:
            case Rule::one_for_one: return !entry.obsolete;
            case Rule::revive: return entry.obsolete;
            case Rule::salvage:
            case Rule::doubtful: break;
        }
        return true;
    }

    static bool admits_counts(Rule rule, std::ptrdiff_t passages, std::ptrdiff_t entries) {
        switch (rule) {
            case Rule::alone: return passages == 1 && entries == 1;
            case Rule::one_for_one:
            case Rule::revive: return passages == entries;
            case Rule::salvage:
            case Rule::doubtful: break;
        }
        return true;
    }

    /// Then the speaker has been renamed, and the line has not been given to someone else.
    bool has_lost_its_speaker(std::size_t entry) const {
        const std::string& who = contexts_[entry].who;
        return !who.empty() && !who.starts_with('(') && !story_.speaker_ids.find(who);
    }

    /// Whether a tool has sorted the file. An author who moves passages about breaks the order in far fewer places.
    bool is_out_of_order() const {
        std::unordered_map<std::uint64_t, std::size_t> places;
        for (std::size_t i = 0; i < passages_.size(); ++i) places.emplace(by_number(passage_traits_[i]), i);
        std::vector<std::size_t> order;
        for (std::size_t i = 0; i < entries_.size(); ++i) {
            const auto place = places.find(by_number(entry_traits_[i]));
            if (place != places.end() && !entries_[i].obsolete) order.push_back(place->second);
        }
        std::size_t steps_back = 0;
        for (std::size_t i = 1; i < order.size(); ++i) steps_back += order[i] < order[i - 1] ? 1 : 0;
        return 4 * steps_back > order.size();
    }

    /// A twin whose context does not say what came before it is known by the entry above it. That means nothing if the
    /// file has been sorted, or if a filter has taken an earlier twin or all that stood between two.
    void forget_false_neighbours() {
        std::unordered_map<std::uint64_t, std::size_t> twins;
        for (const Traits& traits : entry_traits_) ++twins[by_scene_and_words(traits)];
        std::set<std::uint64_t> filtered;
        for (const Traits& traits : entry_traits_) {
            const bool follows_its_twin = traits.words_before == short_hash(traits.words);
            if (follows_its_twin || traits.number > twins[by_scene_and_words(traits)])
                filtered.insert(by_scene_and_words(traits));
        }
        const bool is_sorted = is_out_of_order();
        for (std::size_t i = 0; i < entries_.size(); ++i) {
            Traits& traits = entry_traits_[i];
            const bool is_filtered = filtered.contains(by_scene_and_words(traits));
            if (!contexts_[i].twin.after && (is_sorted || is_filtered)) traits.words_before = not_known;
        }
    }

    void join(std::size_t passage, std::size_t entry, bool doubtful) {
        taken_[entry] = true;
        const PassageContext& context = contexts_[entry];
        const bool keeps_speaker =
            fold(passages_[passage].context.who) == fold(context.who) || has_lost_its_speaker(entry);
        const Traits& traits = passage_traits_[passage];
        const bool fits_a_twin =
            context.twin.after && *context.twin.after != traits.words_before && context.twin.number != traits.number;
        // A file that some other tool has written has no contexts to differ.
        const bool is_in_doubt = (doubtful || !keeps_speaker || fits_a_twin) && !entries_[entry].context.empty();
        pairings_[passage] = {&entries_[entry], is_in_doubt || passages_[passage].source != entries_[entry].source,
                              is_in_doubt};
    }

    /// The `words` that have more than one translation among the entries that are still unpaired.
    std::set<std::uint64_t> words_translated_differently() const {
        std::map<std::uint64_t, std::string_view> texts;
        std::set<std::uint64_t> words;
        for (std::size_t i = 0; i < entries_.size(); ++i) {
            const std::string_view text = entries_[i].text;
            if (!taken_[i] && !text.empty() && texts.try_emplace(entry_traits_[i].words, text).first->second != text)
                words.insert(entry_traits_[i].words);
        }
        return words;
    }

    void pair_by(PairingKey key, Rule rule, const std::function<bool(std::size_t entry)>& is_eligible = {}) {
        using Keyed = std::pair<std::uint64_t, std::size_t>;
        std::vector<Keyed> unpaired;
        std::vector<Keyed> unused;
        for (std::size_t i = 0; i < passages_.size(); ++i) {
            if (pairings_[i].entry == nullptr) unpaired.emplace_back(key(passage_traits_[i]), i);
        }
        for (std::size_t i = 0; i < entries_.size(); ++i) {
            if (!taken_[i] && admits(rule, entries_[i]) && (!is_eligible || is_eligible(i)))
                unused.emplace_back(key(entry_traits_[i]), i);
        }
        std::erase_if(unpaired, [](const Keyed& each) { return each.first == 0; });
        std::ranges::sort(unpaired);
        std::ranges::sort(unused, {}, [this](const Keyed& each) {
            return std::tuple(each.first, entry_traits_[each.second].number, each.second);
        });
        for (auto first = unpaired.begin(), last = first; first != unpaired.end(); first = last) {
            last = std::ranges::upper_bound(unpaired, first->first, {}, &Keyed::first);
            auto entry = std::ranges::lower_bound(unused, first->first, {}, &Keyed::first);
            const auto end = std::ranges::upper_bound(unused, first->first, {}, &Keyed::first);
            if (!admits_counts(rule, last - first, end - entry)) continue;
            for (; first != last && entry != end; ++first, ++entry)
                join(first->second, entry->second, rule == Rule::doubtful);
        }
    }

    /// Pairs lines and options that have been reworded, by their neighbours and their likeness.
    void pair_by_surroundings() {
        std::vector<Site> sites;
        std::map<Site, std::size_t> unpaired;
        for (std::size_t i = 0; i < passages_.size(); ++i) {
            const auto& site = passages_[i].site;
            if (pairings_[i].entry != nullptr || !site) continue;
            sites.push_back(*site);
            unpaired[*site] = i;
        }
        std::unordered_map<std::uint64_t, std::size_t> repeats;
        for (std::size_t i = 0; i < entries_.size() && !unpaired.empty(); ++i) {
            if (!entries_[i].obsolete) ++repeats[by_scene_and_words(entry_traits_[i])];
        }
        Matcher matcher(story_, std::move(sites));
        for (std::size_t i = 0; i < entries_.size() && !unpaired.empty(); ++i) {
            const PoEntry& entry = entries_[i];
            const bool holds_work = !entry.text.empty() || !entry.comments.empty();
            if (taken_[i] || entry.obsolete || !holds_work || entry.context.empty() || !landmark_kind(contexts_[i]))
                continue;
            const auto site = matcher.find(anchor_for(i, repeats[by_scene_and_words(entry_traits_[i])] - 1));
            if (!site) continue;
            if (const auto passage = unpaired.extract(*site)) join(passage.mapped(), i, false);
        }
    }

    std::string plain_text(std::size_t entry) const {
        std::vector<Fault> ignored;
        return parse_markup(entries_[entry].source, vocabulary_, story_.scope, ignored).text;
    }

    std::uint64_t words_at(std::size_t entry, Landmark::Kind kind) const {
        const std::string& who = contexts_[entry].who;
        return words_of(kind, who.starts_with('(') ? "" : who, plain_text(entry));
    }

    /// The file lists a scene's passages in order, so it remembers as much of the old story as a save would.
    Anchor anchor_for(std::size_t entry, std::size_t twins) const {
        constexpr std::size_t neighbours = 6;
        const PassageContext& context = contexts_[entry];
        Anchor anchor{.kind = landmark_kind(context).value_or(Landmark::Kind::line),
                      .scene = context.where,
                      .index = std::string::npos,
                      .twins = twins,
                      .text = remembered_text(plain_text(entry))};
        anchor.words = words_at(entry, anchor.kind);
        for (const int direction : {-1, 1}) {
            std::vector<std::uint64_t>& side = direction < 0 ? anchor.before : anchor.after;
            for (std::size_t at = entry + direction; side.size() < neighbours && at < entries_.size() &&
                                                     contexts_[at].where == context.where && !entries_[at].obsolete;
                 at += direction) {
                if (const auto kind = landmark_kind(contexts_[at])) side.push_back(words_at(at, *kind));
            }
            if (side.size() < neighbours) side.push_back(0);
        }
        return anchor;
    }

    const Story& story_;
    const Vocabulary& vocabulary_;
    std::span<const Passage> passages_;
    std::span<const PoEntry> entries_;
    std::vector<PassageContext> contexts_;
    std::vector<Traits> passage_traits_;
    std::vector<Traits> entry_traits_;
    std::vector<bool> taken_;
    std::vector<Pairing> pairings_;
};

}  // namespace

std::uint32_t hash_of_passage_before(std::span<const Passage> passages, std::size_t nth) {
    if (nth == 0 || passages[nth - 1].context.where != passages[nth].context.where) return 0;
    return short_hash(hash_words(passages[nth - 1].context, passages[nth - 1].source));
}

std::vector<Pairing> pair_up(const Story& story, const Vocabulary& vocabulary, std::span<const Passage> passages,
                             std::span<const PoEntry> entries) {
    return Pairer(story, vocabulary, passages, entries).pair();
}

}  // namespace katari
