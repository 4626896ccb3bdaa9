#include "store/anchor_json.hpp"

namespace katari {

// A save holds a thousand of these, so each is a row rather than an object.
StoredJson store_anchor(const Anchor& anchor) {
    StoredJson row{anchor.scene, anchor.index, anchor.kind, anchor.words, anchor.before, anchor.after};
    if (anchor.id != 0 || !anchor.text.empty() || !anchor.onward.empty()) {
        row.push_back({{"id", anchor.id}, {"twins", anchor.twins}, {"text", anchor.text}, {"onward", anchor.onward}});
    }
    return row;
}

Anchor restore_anchor(const StoredJson& stored) {
    Anchor anchor{.kind = static_cast<Landmark::Kind>(restore_number(stored.at(2), 0, 4)),
                  .words = stored.at(3),
                  .before = stored.at(4),
                  .after = stored.at(5),
                  .scene = stored.at(0),
                  .index = stored.at(1)};
    if (stored.size() == 6) return anchor;
    const StoredJson& more = stored[6];
    refuse_unknown_keys(more, {"id", "twins", "text", "onward"});
    anchor.id = more.at("id");
    anchor.twins = more.at("twins");
    anchor.text = more.at("text");
    more.at("onward").get_to(anchor.onward);
    return anchor;
}

}  // namespace katari
