#include "save/format1_scenery.hpp"

#include "save/codecs.hpp"
#include "save/state_json.hpp"

namespace katari {
namespace {

// Format 1 stored each of these as its position here.
constexpr std::array anchors{Spot::Anchor::feet, Spot::Anchor::middle, Spot::Anchor::whole_stage};
constexpr std::array weathers{Weather::Kind::none, Weather::Kind::rain, Weather::Kind::snow};
constexpr std::array layouts{Layout::box, Layout::page, Layout::bubble};

class SceneryReader {
public:
    explicit SceneryReader(const Story& story) : story_(story) {}

    void read(const std::string& key, const StoredJson& stored, Scenery& scenery) const {
        if (key == "image") {
            scenery.backdrop.image = get<std::string>(codec::File{Asset::Kind::image}, stored);
        } else if (key == "color") {
            scenery.backdrop.color = get<std::optional<Color>>(codec::Optional{codec::HexColor{}}, stored);
        } else if (key == "camera") {
            scenery.camera = {spot(stored.at(0)), number(stored.at(1), bounds::zoom)};
        } else if (key == "weather") {
            scenery.weather = {one_of(weathers, stored.at(0)), number(stored.at(1), bounds::weather)};
        } else if (key == "music") {
            scenery.music = track(stored);
        } else if (key == "ambience") {
            scenery.ambience = track(stored);
        } else if (key == "layout") {
            scenery.layout = one_of(layouts, stored);
        } else if (key == "faces") {
            codec::Faces().read(stored, scenery.faces, story_);
        } else if (key == "figures") {
            std::vector<Figure> figures;
            for (const StoredJson& each : stored) figures.push_back(figure(each));
            scenery.figures.splice(0, scenery.figures.size(), std::move(figures));
            drop_missing_figures(story_, scenery);
        } else {
            refuse_key(key);
        }
    }

private:
    template <class T, class Codec>
    T get(const Codec& codec, const StoredJson& stored) const {
        T value{};
        codec.read(stored, value, story_);
        return value;
    }

    template <class Enum, std::size_t count>
    static Enum one_of(const std::array<Enum, count>& values, const StoredJson& stored) {
        return values[static_cast<std::size_t>(restore_number(stored, 0, count - 1))];
    }

    float number(const StoredJson& stored, Bounds within) const { return get<float>(codec::Number{within}, stored); }

    Spot spot(const StoredJson& stored) const {
        return {{number(stored.at(0), bounds::share), number(stored.at(1), bounds::share)},
                {number(stored.at(2), bounds::pixels), number(stored.at(3), bounds::pixels)},
                one_of(anchors, stored.at(4))};
    }

    Track track(const StoredJson& stored) const {
        refuse_unknown_keys(stored, {"file", "volume", "fade", "loop", "loop_end"});
        const auto time = [&](const char* key, Bounds within) {
            return get<std::optional<Seconds>>(codec::Optional{codec::Number{within}}, stored.value(key, StoredJson()));
        };
        return {get<std::string>(codec::File{Asset::Kind::sound}, stored.at("file")),
                number(stored.at("volume"), bounds::share), time("fade", bounds::duration).value_or(Seconds{}),
                time("loop", bounds::time_in_track), time("loop_end", bounds::time_in_track)};
    }

    Figure figure(const StoredJson& stored) const {
        refuse_unknown_keys(stored, {"speaker", "image", "at", "scale", "flip", "tint", "order"});
        Figure figure{.spot = spot(stored.at("at")),
                      .scale = number(stored.at("scale"), bounds::scale),
                      .flipped = stored.at("flip").get<bool>(),
                      .tint = get<Color>(codec::HexColor{}, stored.at("tint")),
                      .order = static_cast<int>(number(stored.at("order"), bounds::order))};
        if (stored.contains("speaker")) {
            figure.speaker = get<Index<Speaker>>(codec::SpeakerId{}, stored["speaker"]);
        } else {
            figure.image = get<std::string>(codec::File{Asset::Kind::image}, stored.at("image"));
        }
        return figure;
    }

    const Story& story_;
};

}  // namespace

void restore_format1_scenery(const Story& story, const StoredJson& changes, Scenery& scenery) {
    for (const auto& [key, stored] : changes.get_ref<const StoredJson::object_t&>())
        SceneryReader(story).read(key, stored, scenery);
}

}  // namespace katari
