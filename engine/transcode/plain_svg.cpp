#include "transcode/plain_svg.hpp"

#include <array>
#include <map>

#include <fmt/format.h>

#include "transcode/plain_values.hpp"

namespace katari {
namespace {

using Test = bool (*)(std::string_view value);
using AttributeTests = std::map<std::string_view, Test>;

/// The attributes that are plain on the root, groups and shapes alike. Paints and opacities have rules of their own.
const AttributeTests& common_attributes() {
    static const AttributeTests tests{
        {"transform", plain::is_transform},
        {"stroke-width", plain::is_size},
        {"stroke-opacity", plain::is_share},
        {"stroke", [](std::string_view value) { return value == "none" || plain::is_color(value); }},
        {"stroke-linecap",
         [](std::string_view value) { return value == "butt" || value == "round" || value == "square"; }},
        {"stroke-linejoin",
         [](std::string_view value) { return value == "miter" || value == "round" || value == "bevel"; }},
        {"fill-rule", [](std::string_view value) { return value == "nonzero" || value == "evenodd"; }}};
    return tests;
}

bool is_gradient_coordinate(std::string_view value) {
    return plain::is_number(value.substr(0, value.size() - (value.ends_with('%') ? 1 : 0)));
}

/// The plain elements, each with the attributes that are its own.
const std::map<std::string_view, AttributeTests>& plain_elements() {
    using namespace plain;
    constexpr Test is_in_user_space = [](std::string_view value) { return value == "userSpaceOnUse"; };
    constexpr Test is_coordinate = is_gradient_coordinate;
    static const std::map<std::string_view, AttributeTests> elements{
        {"g", {}},
        {"defs", {}},
        {"path", {{"d", is_path}}},
        {"polygon", {{"points", is_point_list}}},
        {"polyline", {{"points", is_point_list}}},
        {"rect",
         {{"x", is_number},
          {"y", is_number},
          {"width", is_size},
          {"height", is_size},
          {"rx", is_size},
          {"ry", is_size}}},
        {"circle", {{"cx", is_number}, {"cy", is_number}, {"r", is_size}}},
        {"ellipse", {{"cx", is_number}, {"cy", is_number}, {"rx", is_size}, {"ry", is_size}}},
        {"linearGradient",
         {{"gradientUnits", is_in_user_space},
          {"x1", is_coordinate},
          {"y1", is_coordinate},
          {"x2", is_coordinate},
          {"y2", is_coordinate}}},
        {"radialGradient",
         {{"gradientUnits", is_in_user_space},
          {"cx", is_number},
          {"cy", is_number},
          {"r", is_size},
          {"fx", is_number},
          {"fy", is_number}}},
        {"stop", {{"offset", is_share}, {"stop-color", is_color}, {"stop-opacity", is_share}}}};
    return elements;
}

bool is_gradient(std::string_view element) {
    return element.ends_with("Gradient");
}

/// Whether a gradient is measured in shares of each shape's box.
bool follows_box(const SvgElement& element) {
    return is_gradient(element.name) && element.attribute("gradientUnits").empty();
}

/// NanoSVG has no focal point, takes a fraction of a shape's box for pixels, and does not stretch a gradient with it.
bool has_plain_geometry(const SvgElement& gradient) {
    const auto value = [&](std::string_view name, std::string_view otherwise) {
        return gradient.attribute(name).empty() ? otherwise : gradient.attribute(name);
    };
    const bool is_in_user_space = !follows_box(gradient);
    if (gradient.name == "radialGradient") {
        const auto is_centred = [&](const char* focus, const char* centre) {
            return !value(centre, "").empty() && value(focus, value(centre, "")) == value(centre, "");
        };
        return is_in_user_space && is_centred("fx", "cx") && is_centred("fy", "cy") && !value("r", "").empty();
    }
    const std::array ends{value("x1", "0"), value("x2", "100%"), value("y1", "0"), value("y2", "0")};
    const int axes = (ends[0] != ends[1] ? 1 : 0) + (ends[2] != ends[3] ? 1 : 0);
    if (is_in_user_space) return axes > 0 && std::ranges::all_of(ends, plain::is_number);
    return axes == 1 &&
           std::ranges::all_of(ends, [](std::string_view end) { return end == "0" || end.ends_with('%'); });
}

class PlainWriter {
public:
    explicit PlainWriter(const SvgDocument& document) : document_(document) {}

    PlainSvgResult write() {
        for (const SvgElement& element : document_.elements) {
            close_to(element.depth);
            if (result_.obstacle.empty()) open(element);
            if (!result_.obstacle.empty()) break;
        }
        close_to(0);
        return std::move(result_);
    }

private:
    struct OpenElement {
        std::string_view name;
        bool is_filled = true;
        bool is_stroked = false;
        bool is_turned = false;
        std::vector<float> stops;
    };

    struct Gradient {
        std::size_t number;
        bool follows_box;
    };

    void require(bool is_plain, std::string_view feature) {
        if (!is_plain && result_.obstacle.empty()) result_.obstacle = feature;
    }

    void close_to(std::size_t depth) {
        for (; open_.size() > depth; open_.pop_back()) {
            const OpenElement& element = open_.back();
            require(!is_gradient(element.name) || (element.stops.size() > 1 && std::ranges::is_sorted(element.stops)),
                    "stop");
            result_.text += fmt::format("</{}>", element.name);
        }
    }

    void open(const SvgElement& element) {
        constexpr std::size_t deepest = 100;  // NanoSVG's stack of styles has room for 128.
        const bool is_root = open_.empty();
        require(is_root || (plain_elements().contains(element.name) && is_in_its_place(element.name)), element.name);
        require(open_.size() < deepest, "g");
        if (!result_.obstacle.empty()) return;

        OpenElement opened = is_root ? OpenElement{} : open_.back();
        opened.stops.clear();
        opened.name = element.name;
        opened.is_turned |= element.attribute("transform").find("rotate") != std::string_view::npos;
        if (const auto fill = element.attribute("fill"); !fill.empty()) opened.is_filled = fill != "none";
        if (const auto stroke = element.attribute("stroke"); !stroke.empty()) opened.is_stroked = stroke != "none";
        if (std::string_view offset = element.attribute("offset"); element.name == "stop")
            open_.back().stops.push_back(take_svg_number(offset).value_or(0));
        open_.push_back(std::move(opened));

        result_.text += '<' + element.name;
        if (is_root) write_size();
        if (is_gradient(element.name)) name_gradient(element);
        for (const auto& [name, value] : element.attributes) write_attribute(element, name, value);
        result_.text += '>';
    }

    bool is_in_its_place(std::string_view element) const {
        const std::string_view parent = open_.back().name;
        if (element == "stop") return is_gradient(parent);
        return parent == "svg" || parent == "g" || (parent == "defs" && is_gradient(element));
    }

    /// NanoSVG stretches a view box to the size, where a browser keeps its proportions.
    void write_size() {
        const Vec2 size = document_.size;
        const Rect view = document_.view_box.value_or(Rect{0, 0, size.x, size.y});
        require(std::abs(view.width * size.y / (view.height * size.x) - 1) < 1e-4F, "viewBox");
        result_.text += fmt::format(R"( width="{:f}" height="{:f}" viewBox="{:f} {:f} {:f} {:f}")", size.x, size.y,
                                    view.x, view.y, view.width, view.height);
    }

    void name_gradient(const SvgElement& gradient) {
        const std::size_t number = gradients_.size();
        const bool is_new =
            gradients_
                .try_emplace(fmt::format("url(#{})", gradient.attribute("id")), Gradient{number, follows_box(gradient)})
                .second;
        require(is_new && has_plain_geometry(gradient), gradient.name);
        result_.text += fmt::format(R"( id="g{}")", number);
    }

    void write_attribute(const SvgElement& element, std::string_view name, const std::string& value) {
        const bool is_root = open_.size() == 1;
        const bool is_size = is_root && (name == "width" || name == "height" || name == "viewBox");
        if (is_size || name == "id" || name == "version" || name == "clip-rule") return;
        // NanoSVG finds only the gradients that come before their use.
        if (const auto gradient = gradients_.find(value); name == "fill" && gradient != gradients_.end()) {
            // NanoSVG misjudges the box of a shape that is turned, and a group's shapes might be.
            const bool is_upright_shape = !open_.back().is_turned && element.name != "g" && !is_root;
            require(is_upright_shape || !gradient->second.follows_box, "linearGradient");
            result_.text += fmt::format(R"-( fill="url(#g{})")-", gradient->second.number);
            return;
        }
        require(is_plain_attribute(element, name, value), name);
        // In a shape's box, 0 is the box's edge. NanoSVG would take it for the picture's.
        result_.text += fmt::format(R"( {}="{}")", name, follows_box(element) && value == "0" ? "0%" : value);
    }

    bool is_plain_attribute(const SvgElement& element, std::string_view name, std::string_view value) const {
        const auto passes = [&](const AttributeTests& tests) { return tests.contains(name) && tests.at(name)(value); };
        const bool is_root = open_.size() == 1;
        if (!is_root && passes(plain_elements().at(element.name))) return true;
        if (is_gradient(element.name) || element.name == "stop" || element.name == "defs") return false;
        if (is_root && name == "transform") return false;
        if (name == "fill") return value == "none" || plain::is_color(value);
        // NanoSVG fades each paint by itself, so those that overlap would show through one another. It does not fade a
        // gradient by `fill-opacity`.
        const bool is_shape = !is_root && element.name != "g";
        const bool has_one_paint = !open_.back().is_filled || !open_.back().is_stroked;
        // A shape that cannot be seen must not reach a pack.
        if (name.ends_with("opacity") && !plain::is_size(value)) return false;
        if (name == "opacity") return is_shape && has_one_paint && plain::is_share(value);
        if (name == "fill-opacity")
            return is_shape && plain::is_color(element.attribute("fill")) && plain::is_share(value);
        return passes(common_attributes());
    }

    const SvgDocument& document_;
    std::vector<OpenElement> open_;
    std::map<std::string, Gradient> gradients_;  ///< By the paint that refers to each.
    PlainSvgResult result_;
};

}  // namespace

PlainSvgResult write_plain_svg(const SvgDocument& document) {
    return PlainWriter(document).write();
}

}  // namespace katari
