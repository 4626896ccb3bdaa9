#include "save/anchor_json.hpp"

namespace katari {
namespace {

/// Format 1 stored a kind as its position here.
constexpr std::array<std::pair<Landmark::Kind, std::string_view>, 5> kinds{{{Landmark::Kind::line, "line"},
                                                                            {Landmark::Kind::choice, "choice"},
                                                                            {Landmark::Kind::option, "option"},
                                                                            {Landmark::Kind::call, "call"},
                                                                            {Landmark::Kind::question, "question"}}};

Landmark::Kind restore_kind(const StoredJson& stored) {
    for (std::size_t number = 0; number < kinds.size(); ++number) {
        if (stored == number || stored == kinds[number].second) return kinds[number].first;
    }
    throw Error("the save remembers a kind of step that there is not");
}

}  // namespace

StoredJson store_anchor(const Anchor& anchor) {
    const auto kind = std::ranges::find(kinds, anchor.kind, [](const auto& each) { return each.first; });
    return {anchor.scene,
            anchor.index,
            kind->second,
            anchor.words,
            anchor.before,
            anchor.after,
            {{"id", anchor.id}, {"twins", anchor.twins}, {"text", anchor.text}}};
}

Anchor restore_anchor(const StoredJson& stored) {
    Anchor anchor{.kind = restore_kind(stored.at(2)),
                  .words = stored.at(3),
                  .before = stored.at(4),
                  .after = stored.at(5),
                  .scene = stored.at(0),
                  .index = stored.at(1)};
    // A short anchor has only the six fields above.
    if (stored.size() == 6) return anchor;
    const StoredJson& more = stored[6];
    refuse_unknown_keys(more, {"id", "twins", "text", "onward"});
    anchor.id = more.at("id");
    anchor.twins = more.at("twins");
    anchor.text = more.at("text");
    return anchor;
}

}  // namespace katari
