#include "locale/pairing.hpp"

#include <algorithm>
#include <map>

#include "base/hash.hpp"
#include "base/unicode.hpp"
#include "story/identity.hpp"
#include "story/matcher.hpp"

namespace katari {
namespace {

/// What a passage and an entry must share to be paired. With 0, it takes no part.
using PairingKey = std::uint64_t (*)(const PassageContext& context, std::string_view source);

std::uint64_t by_id(const PassageContext& context, std::string_view /*source*/) {
    return context.id.empty() ? 0 : identity_from(context.id);
}
std::uint64_t by_words(const PassageContext& context, std::string_view source) {
    return stable_hash(source, stable_hash(context.who));
}
std::uint64_t by_scene_and_words(const PassageContext& context, std::string_view source) {
    return stable_hash(context.where, by_words(context, source));
}
/// For a file that some other tool has written, with no contexts.
std::uint64_t by_source(const PassageContext& /*context*/, std::string_view source) {
    return stable_hash(source);
}

std::optional<Landmark::Kind> landmark_kind(const PassageContext& context) {
    if (context.who == passage_kind::option) return Landmark::Kind::option;
    return context.who == passage_kind::narration || !context.who.starts_with('(') ? std::optional(Landmark::Kind::line)
                                                                                   : std::nullopt;
}

/// For what the matcher does not know: names, cards and the like.
std::uint64_t by_role(const PassageContext& context, std::string_view /*source*/) {
    return landmark_kind(context) || context.who == passage_kind::menu ? 0 : by_scene_and_words(context, {});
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
    }

    std::vector<Pairing> pair() {
        for (const PairingKey key : {by_id, by_scene_and_words, by_words}) pair_by(key, Rule::one_for_one);
        pair_by_surroundings();
        pair_by(by_scene_and_words, Rule::salvage);
        pair_by(by_source, Rule::doubtful);
        pair_by(by_role, Rule::one_for_one);
        return std::move(pairings_);
    }

private:
    enum class Rule : std::uint8_t {
        one_for_one,  ///< Only where there are as many of each: with a "Yes." more or fewer, the order proves nothing.
        salvage,      ///< Whatever is left, even if it is obsolete.
        doubtful,     ///< The same, for review.
    };

    void join(std::size_t passage, std::size_t entry, bool doubtful) {
        taken_[entry] = true;
        const bool same = passages_[passage].source == entries_[entry].source &&
                          fold(passages_[passage].context.who) == fold(contexts_[entry].who);
        pairings_[passage] = {&entries_[entry], (doubtful || !same) && !entries_[entry].context.empty()};
    }

    void pair_by(PairingKey key, Rule rule) {
        using Keyed = std::pair<std::uint64_t, std::size_t>;
        std::vector<Keyed> wanting;
        std::vector<Keyed> offered;
        for (std::size_t i = 0; i < passages_.size(); ++i) {
            if (pairings_[i].entry == nullptr) wanting.emplace_back(key(passages_[i].context, passages_[i].source), i);
        }
        for (std::size_t i = 0; i < entries_.size(); ++i) {
            if (!taken_[i] && (rule != Rule::one_for_one || !entries_[i].obsolete))
                offered.emplace_back(key(contexts_[i], entries_[i].source), i);
        }
        std::erase_if(wanting, [](const Keyed& each) { return each.first == 0; });
        std::ranges::sort(wanting);
        std::ranges::sort(offered);
        for (auto first = wanting.begin(), last = first; first != wanting.end(); first = last) {
            last = std::ranges::upper_bound(wanting, first->first, {}, &Keyed::first);
            auto entry = std::ranges::lower_bound(offered, first->first, {}, &Keyed::first);
            const auto end = std::ranges::upper_bound(offered, first->first, {}, &Keyed::first);
            if (rule == Rule::one_for_one && last - first != end - entry) continue;
            for (; first != last && entry != end; ++first, ++entry)
                join(first->second, entry->second, rule == Rule::doubtful);
        }
    }

    void pair_by_surroundings() {
        std::vector<Site> sites;
        std::map<Site, std::size_t> wanting;
        for (std::size_t i = 0; i < passages_.size(); ++i) {
            const auto& site = passages_[i].site;
            if (pairings_[i].entry == nullptr && site) wanting[sites.emplace_back(*site)] = i;
        }
        Matcher matcher(story_, std::move(sites));
        for (std::size_t i = 0; i < entries_.size() && !wanting.empty(); ++i) {
            const PoEntry& entry = entries_[i];
            const bool holds_work = !entry.text.empty() || !entry.comments.empty();
            if (taken_[i] || entry.obsolete || !holds_work || entry.context.empty() || !landmark_kind(contexts_[i]))
                continue;
            const auto site = matcher.find(anchor_for(i));
            if (const auto passage = site ? wanting.extract(*site) : decltype(wanting)::node_type())
                join(passage.mapped(), i, false);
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
    Anchor anchor_for(std::size_t entry) const {
        constexpr std::size_t neighbours = 6;
        const PassageContext& context = contexts_[entry];
        Anchor anchor{.kind = landmark_kind(context).value_or(Landmark::Kind::line),
                      .scene = context.where,
                      .index = std::string::npos,
                      .text = fold(plain_text(entry))};
        anchor.words = words_at(entry, anchor.kind);
        for (const int way : {-1, 1}) {
            std::vector<std::uint64_t>& side = way < 0 ? anchor.before : anchor.after;
            for (std::size_t at = entry + way;
                 at < entries_.size() && contexts_[at].where == context.where && !entries_[at].obsolete; at += way) {
                anchor.twins +=
                    entries_[at].source == entries_[entry].source && contexts_[at].who == context.who ? 1 : 0;
                if (const auto kind = landmark_kind(contexts_[at]); kind && side.size() < neighbours)
                    side.push_back(words_at(at, *kind));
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
    std::vector<bool> taken_;
    std::vector<Pairing> pairings_;
};

}  // namespace

std::vector<Pairing> pair_up(const Story& story, const Vocabulary& vocabulary, std::span<const Passage> passages,
                             std::span<const PoEntry> entries) {
    return Pairer(story, vocabulary, passages, entries).pair();
}

}  // namespace katari
