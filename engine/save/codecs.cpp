#include "save/codecs.hpp"

#include "story/assets.hpp"
#include "story/matching/renames.hpp"

namespace katari::codec {

double Number::checked(double number) const {
    // Most are held as floats, whose rounding may take them just past a bound.
    constexpr double rounding = 1e-6;
    if (number >= bounds.least - rounding && number <= bounds.most + rounding) return number;
    throw Error("a stored number is out of range");
}

StoredJson Variables::write(const SharedArray<Value>& before, const SharedArray<Value>& now, const Story& story) const {
    StoredJson stored = StoredJson::object();
    now.for_each_difference(before, [&](std::size_t variable) {
        if (variable < story.first_lasting) stored[story.scope.variables[variable]] = store_value(now[variable]);
    });
    return stored;
}

void Variables::read(const StoredJson& stored, SharedArray<Value>& values, const Story& story) const {
    for (const auto& [name, held] : stored.get_ref<const StoredJson::object_t&>()) {
        Value value = restore_value(held);
        const std::size_t variable = find_variable(story, name).value_or(story.first_lasting);
        if (variable < story.first_lasting && type_of(value) == type_of(story.scope.initial[variable]))
            values.set(variable, std::move(value));
    }
}

StoredJson Faces::write(const SharedArray<std::uint32_t>& before, const SharedArray<std::uint32_t>& now,
                        const Story& story) const {
    StoredJson stored = StoredJson::object();
    now.for_each_difference(
        before, [&](std::size_t who) { stored[story.speaker_ids[who]] = story.speakers[who].face_names[now[who]]; });
    return stored;
}

void Faces::read(const StoredJson& stored, SharedArray<std::uint32_t>& faces, const Story& story) const {
    for (const auto& [id, name] : stored.get_ref<const StoredJson::object_t&>()) {
        const auto who = find_speaker(story, id);
        if (!who) continue;
        const auto face = story.speakers[*who].face_names.find(name.get<std::string>());
        faces.set(*who, static_cast<std::uint32_t>(face.value_or(0)));
    }
}

StoredJson Counts::write(const Counter& before, const Counter& now, const Story& /*story*/) const {
    StoredJson stored = StoredJson::array();
    for (const std::uint64_t key : now.keys_differing_from(before)) stored.push_back({key, now[key]});
    return stored;
}

void Counts::read(const StoredJson& stored, Counter& counts, const Story& /*story*/) const {
    for (const StoredJson& pair : stored) counts.set(pair.at(0), pair.at(1));
}

StoredJson HexColor::write(Color /*before*/, Color now, const Story& /*story*/) const {
    return to_string(now);
}

void HexColor::read(const StoredJson& stored, Color& color, const Story& /*story*/) const {
    const auto parsed = parse_color(stored.get<std::string>());
    if (!parsed) throw Error("the save holds a colour that is none");
    color = *parsed;
}

StoredJson File::write(const std::string& /*before*/, const std::string& now, const Story& /*story*/) const {
    return now;
}

void File::read(const StoredJson& stored, std::string& path, const Story& story) const {
    path = stored.get<std::string>();
    const auto is_it = [&](const Asset& asset) { return asset.kind == kind && asset.path == path; };
    if (path.empty() || std::ranges::any_of(story.assets, is_it)) return;
    if (!stays_inside(path)) throw Error("the save names a file outside the story");
    path.clear();
}

StoredJson SceneName::write(Index<Scene> /*before*/, Index<Scene> now, const Story& story) const {
    return story.scope.scenes[now];
}

void SceneName::read(const StoredJson& stored, Index<Scene>& scene, const Story& story) const {
    scene = Index<Scene>(story.scope.scenes.find(stored.get<std::string>()).value_or(story.scenes.size()));
}

StoredJson SpeakerId::write(Index<Speaker> /*before*/, Index<Speaker> now, const Story& story) const {
    return story.speaker_ids[now];
}

void SpeakerId::read(const StoredJson& stored, Index<Speaker>& speaker, const Story& story) const {
    speaker = find_speaker(story, stored.get<std::string>()).value_or(end_index(story.speakers));
}

}  // namespace katari::codec
