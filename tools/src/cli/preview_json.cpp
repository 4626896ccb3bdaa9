#include "cli/preview_json.hpp"

#include <algorithm>
#include <map>

#include <nlohmann/json.hpp>

namespace katari {
namespace {

using Json = nlohmann::ordered_json;

/// Rounds down to a thousandth, so that a row never seems wider than its box. The quarter allows for a float's error.
double in_pixels(float length) {
    return std::floor(length * 1000.0 + 0.25) / 1000;
}

double in_seconds(Seconds time) {
    return std::round(std::max(0.0, time.count()) * 1e6) / 1e6;
}

std::string style_name(const Tag& tag, const Theme& theme) {
    static const std::map<TagKind, const char*> spelt_out{{TagKind::bold, "bold"},
                                                          {TagKind::italic, "italic"},
                                                          {TagKind::underline, "underline"},
                                                          {TagKind::strike, "strike"}};
    static const std::map<TagKind, const char*> effect_prefixes{
        {TagKind::effect, ""}, {TagKind::entrance, "enter "}, {TagKind::exit, "exit "}};
    if (spelt_out.contains(tag.kind)) return spelt_out.at(tag.kind);
    if (effect_prefixes.contains(tag.kind))
        return effect_prefixes.at(tag.kind) + theme.effects[tag.effect].signature.name;
    return std::string(theme.vocabulary.tags.name_of(tag.kind));
}

Json describe_cluster(const AnimatedText& line, std::size_t index, const Theme& theme) {
    const Cluster& cluster = line.layout.clusters[index];
    std::vector<std::string> styles;
    std::optional<std::string> ruby;
    for (const auto& [tag, bytes, implied] : line.text.spans) {
        if (implied || !bytes.contains(cluster.bytes.begin)) continue;
        if (std::string name = style_name(tag, theme); std::ranges::count(styles, name) == 0)
            styles.push_back(std::move(name));
        if (tag.kind == TagKind::ruby) ruby = tag.text();
    }
    Json object{{"text", slice(line.text.text, cluster.bytes)},
                {"row", std::size_t{cluster.row}},
                {"x", in_pixels(cluster.x)},
                {"width", in_pixels(cluster.width)},
                {"time", in_seconds(line.timeline.arrivals[index].start)},
                {"color", to_string(line.styles.clusters[index].color.value_or(theme.text.color))},
                {"styles", styles},
                {"font", cluster.font != nullptr ? Json(cluster.font->family()) : Json()},
                {"size", in_pixels(cluster.size)}};
    if (ruby) object["ruby"] = *ruby;
    return object;
}

Json describe_row(const AnimatedText& line, const Row& row) {
    const std::span<const Cluster> clusters = slice(line.layout.clusters, row.clusters);
    return {{"page", row.page + 1},
            {"text", slice(line.text.text, {clusters.front().bytes.begin, clusters.back().bytes.end})},
            {"width", in_pixels(row.width)}};
}

void describe_signals(const AnimatedText& line, Json& object) {
    object["cues"] = Json::array();
    object["events"] = Json::array();
    for (const Signal& signal : line.timeline.signals) {
        const double time = in_seconds(signal.time);
        if (const Cue* cue = std::get_if<Cue>(&signal.what)) {
            object["cues"].push_back({{"time", time}, {"cue", to_string(*cue)}});
            continue;
        }
        const Tag& tag = line.text.commands[std::get<Index<Command>>(signal.what)].tag;
        if (tag.kind == TagKind::sound)
            object["cues"].push_back({{"time", time}, {"cue", "sound"}, {"file", tag.text()}});
        if (tag.kind == TagKind::event) object["events"].push_back({{"time", time}, {"name", tag.text()}});
    }
}

}  // namespace

std::string describe_as_json(const AnimatedText& line, const Theme& theme) {
    Json object{{"text", line.text.text},
                {"duration", in_seconds(line.timeline.duration())},
                {"rows", Json::array()},
                {"clusters", Json::array()}};
    for (const Row& row : line.layout.rows) object["rows"].push_back(describe_row(line, row));
    for (std::size_t index = 0; index < line.layout.clusters.size(); ++index) {
        object["clusters"].push_back(describe_cluster(line, index, theme));
    }
    describe_signals(line, object);
    return object.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace katari
