#include "store/scenery_json.hpp"

#include <algorithm>

#include "story/assets.hpp"

namespace katari {
namespace {

StoredJson store(const Spot& spot) {
    return {spot.share.x, spot.share.y, spot.pixels.x, spot.pixels.y, spot.anchor};
}

StoredJson store(const Track& track) {
    StoredJson stored{{"file", track.file}, {"volume", track.volume}, {"fade", track.fade.count()}};
    if (track.loop_start) stored["loop"] = track.loop_start->count();
    if (track.loop_end) stored["loop_end"] = track.loop_end->count();
    return stored;
}

float within(const StoredJson& stored, double least, double most) {
    return static_cast<float>(restore_number(stored, least, most));
}

Color restore_color(const StoredJson& stored) {
    if (const auto color = parse_color(stored.get<std::string>())) return *color;
    throw Error("the save holds a colour that is none");
}

Spot restore_spot(const StoredJson& stored) {
    return {{within(stored.at(0), 0, 1), within(stored.at(1), 0, 1)},
            {within(stored.at(2), -10'000, 10'000), within(stored.at(3), -10'000, 10'000)},
            static_cast<Spot::Anchor>(within(stored.at(4), 0, 2))};
}

/// Only a file that the story itself names is ever opened. Empty for any other.
std::string restore_file(const Story& story, const StoredJson& stored, Asset::Kind kind) {
    std::string path = stored.get<std::string>();
    const auto is_it = [&](const Asset& asset) { return asset.kind == kind && asset.path == path; };
    if (path.empty() || std::ranges::any_of(story.assets, is_it)) return path;
    if (!locate_asset(story.folder, path)) throw Error("the save names a file outside the story");
    return {};
}

Track restore_track(const Story& story, const StoredJson& stored) {
    refuse_unknown_keys(stored, {"file", "volume", "fade", "loop", "loop_end"});
    const auto time = [&](const char* key) {
        return stored.contains(key) ? std::optional(Seconds(restore_number(stored[key], 0, 1200))) : std::nullopt;
    };
    return {restore_file(story, stored.at("file"), Asset::Kind::sound), within(stored.at("volume"), 0, 1),
            time("fade").value_or(Seconds{}), time("loop"), time("loop_end")};
}

std::optional<Figure> restore_figure(const Story& story, const StoredJson& stored) {
    refuse_unknown_keys(stored, {"speaker", "image", "at", "scale", "flip", "tint", "order"});
    Figure figure{.spot = restore_spot(stored.at("at")),
                  .scale = within(stored.at("scale"), 0.009, 4),
                  .flipped = stored.at("flip").get<bool>(),
                  .tint = restore_color(stored.at("tint")),
                  .order = static_cast<int>(within(stored.at("order"), -1000, 1000))};
    if (!stored.contains("speaker")) {
        figure.image = restore_file(story, stored.at("image"), Asset::Kind::image);
        return figure.image.empty() ? std::nullopt : std::optional(figure);
    }
    const auto speaker = story.speaker_ids.find(stored["speaker"].get<std::string>());
    if (!speaker || story.speakers[*speaker].faces.empty()) return std::nullopt;
    figure.speaker = Index<Speaker>(*speaker);
    return figure;
}

std::vector<Figure> restore_figures(const Story& story, const StoredJson& stored) {
    std::vector<Figure> figures;
    for (const StoredJson& each : stored) {
        if (auto figure = restore_figure(story, each)) figures.push_back(std::move(*figure));
    }
    return figures;
}

void restore_faces(const Story& story, const StoredJson& stored, Scenery& scenery) {
    for (const auto& [id, name] : stored.items()) {
        const auto who = story.speaker_ids.find(id);
        if (who)
            scenery.faces[*who] =
                static_cast<std::uint32_t>(story.speakers[*who].face_names.find(name.get<std::string>()).value_or(0));
    }
}

}  // namespace

StoredJson store_scenery(const Story& story, const Scenery& scenery) {
    StoredJson figures = StoredJson::array();
    for (const Figure& figure : scenery.figures) {
        figures.push_back(
            {{figure.speaker ? "speaker" : "image", figure.speaker ? story.speaker_ids[*figure.speaker] : figure.image},
             {"at", store(figure.spot)},
             {"scale", figure.scale},
             {"flip", figure.flipped},
             {"tint", to_string(figure.tint)},
             {"order", figure.order}});
    }
    StoredJson faces = StoredJson::object();
    for (std::size_t who = 0; who < scenery.faces.size(); ++who) {
        const NameTable& names = story.speakers[who].face_names;
        if (names.size() > 0) faces[story.speaker_ids[who]] = names[scenery.faces[who]];
    }
    return {{"image", scenery.backdrop.image},
            {"color", scenery.backdrop.color ? StoredJson(to_string(*scenery.backdrop.color)) : StoredJson()},
            {"figures", figures},
            {"faces", faces},
            {"camera", {store(scenery.camera.aim), scenery.camera.zoom}},
            {"weather", {scenery.weather.kind, scenery.weather.strength}},
            {"music", store(scenery.music)},
            {"ambience", store(scenery.ambience)},
            {"layout", scenery.layout}};
}

void restore_scenery(const Story& story, const StoredJson& changes, Scenery& scenery) {
    refuse_unknown_keys(changes,
                        {"image", "color", "figures", "faces", "camera", "weather", "music", "ambience", "layout"});
    for (const auto& [key, stored] : changes.items()) {
        if (key == "image") scenery.backdrop.image = restore_file(story, stored, Asset::Kind::image);
        if (key == "color")
            scenery.backdrop.color = stored.is_null() ? std::nullopt : std::optional(restore_color(stored));
        if (key == "camera") scenery.camera = {restore_spot(stored.at(0)), within(stored.at(1), 1, 4)};
        if (key == "weather")
            scenery.weather = {static_cast<Weather::Kind>(within(stored.at(0), 0, 2)), within(stored.at(1), 0, 3)};
        if (key == "music") scenery.music = restore_track(story, stored);
        if (key == "ambience") scenery.ambience = restore_track(story, stored);
        if (key == "layout") scenery.layout = static_cast<Layout>(within(stored, 0, 2));
        if (key == "figures") scenery.figures = restore_figures(story, stored);
        if (key == "faces") restore_faces(story, stored, scenery);
    }
}

}  // namespace katari
