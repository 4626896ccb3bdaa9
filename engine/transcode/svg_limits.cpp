#include "transcode/svg_limits.hpp"

#include <map>
#include <set>

#include <fmt/format.h>

#include "base/diagnostic.hpp"
#include "base/names.hpp"
#include "base/unicode.hpp"
#include "transcode/metadata.hpp"

namespace katari {
namespace {

using Properties = std::vector<std::pair<std::string_view, std::string_view>>;

bool holds(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

/// The parts of `text` between any of `separators`, trimmed.
std::vector<std::string_view> parts_of(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> parts;
    for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
        end = std::min(text.find_first_of(separators, start), text.size());
        parts.push_back(trim(text.substr(start, end - start)));
    }
    return parts;
}

/// Each `name: value` of a `style` attribute or a style sheet.
Properties declarations_in(std::string_view css) {
    Properties properties;
    for (const std::string_view part : parts_of(css, ";{}")) {
        if (const std::size_t colon = part.find(':'); colon != std::string_view::npos)
            properties.emplace_back(trim(part.substr(0, colon)), trim(part.substr(colon + 1)));
    }
    return properties;
}

Properties properties_of(const SvgElement& element) {
    Properties properties = declarations_in(element.attribute("style"));
    properties.insert(properties.end(), element.attributes.begin(), element.attributes.end());
    return properties;
}

bool hides(const Properties& properties) {
    return std::ranges::count(properties, Properties::value_type{"display", "none"}) > 0;
}

/// The selectors, such as `.st0`, of the rules that hide what they match.
std::set<std::string_view> hiding_selectors(const SvgDocument& document) {
    std::set<std::string_view> selectors;
    for (const SvgElement& element : document.elements) {
        for (const std::string_view rule :
             parts_of(element.name == "style" ? std::string_view(element.text) : "", "}")) {
            if (!hides(declarations_in(rule))) continue;
            for (const std::string_view selector : parts_of(rule.substr(0, rule.find('{')), ","))
                selectors.insert(selector);
        }
    }
    return selectors;
}

bool is_hidden(const SvgElement& element, const std::set<std::string_view>& selectors) {
    const auto is_hiding_class = [&](std::string_view name) { return selectors.contains('.' + std::string(name)); };
    return hides(properties_of(element)) ||
           std::ranges::any_of(parts_of(element.attribute("class"), " "), is_hiding_class);
}

bool is_omitted_property(std::string_view name, std::string_view value) {
    // Each property that it ignores, with the values that change nothing.
    static const std::map<std::string_view, std::set<std::string_view>> ignored{
        {"vector-effect", {"none"}},
        {"transform-origin", {"0 0", "0px 0px"}},
        {"dominant-baseline", {"auto", "alphabetic"}},
        {"alignment-baseline", {"auto", "baseline", "alphabetic"}},
        {"textLength", {}},
        {"background", {"none", "transparent"}},
        {"background-color", {"transparent"}}};
    if (const auto found = ignored.find(name); found != ignored.end()) return !found->second.contains(value);
    if (name == "image-rendering") return value == "pixelated" || value == "crisp-edges";
    if (name == "mix-blend-mode") return value.starts_with("plus-");
    if (name == "clip-path") return value != "none" && !value.starts_with("url(");
    return value.starts_with("var(");
}

/// What an element uses that librsvg leaves out, or an empty text.
std::string omitted_feature(const SvgElement& element, std::string_view parent) {
    const std::string& name = element.name;
    const bool has_words = !trim(element.text).empty();
    // In a `switch`, there is something else to draw in place of a `foreignObject`.
    if ((name == "foreignObject" && parent != "switch") || name == "textPath" || name == "meshgradient" ||
        name == "hatch")
        return name;
    if (name.starts_with("flow") && has_words) return "flowRoot";
    if (name == "style" && holds(element.text, "@font-face")) return "@font-face";
    for (const auto& [property, value] : name == "style" ? declarations_in(element.text) : properties_of(element)) {
        if (is_omitted_property(property, value)) return fmt::format("{}: {}", property, value);
        const bool is_position = property == "x" || property == "y" || property == "dx" || property == "dy";
        const bool is_by_letter =
            property == "rotate" || (is_position && value.find_first_of(" ,") != std::string_view::npos);
        if ((name == "text" || name == "tspan") && is_by_letter) return fmt::format("{}=\"{}\"", property, value);
    }
    return {};
}

void refuse_if_omitted(const SvgElement& element, std::string_view parent, const std::string& name) {
    const bool has_keyframes = element.name == "style" && holds(element.text, "@keyframes");
    if (element.name.starts_with("animate") || element.name == "set" || has_keyframes) refuse_animation(name);
    if (const std::string feature = omitted_feature(element, parent); !feature.empty())
        throw Error(fmt::format("{} uses {}, which cannot be drawn", name, code_span(feature)));
    const std::string_view link = element.attribute("href");
    if (!link.empty() && !link.starts_with('#') && !link.starts_with("data:") && element.name != "a")
        throw Error(fmt::format("{} links to the file {}, which must be embedded instead", name, code_span(link)));
}

}  // namespace

void refuse_what_librsvg_omits(const SvgDocument& document, const std::string& name) {
    const std::set<std::string_view> selectors = hiding_selectors(document);
    std::vector<std::string_view> ancestors;
    for (const SvgElement& element : document.elements) {
        if (element.depth > ancestors.size()) continue;  // It is within something that is not drawn.
        ancestors.resize(element.depth);
        if (is_hidden(element, selectors)) continue;
        refuse_if_omitted(element, ancestors.empty() ? "" : ancestors.back(), name);
        if (element.name != "foreignObject") ancestors.emplace_back(element.name);
    }
}

}  // namespace katari
