#include "transcode/svg_document.hpp"

#include <map>

#include <expat.h>
#include <fmt/format.h>

#include "base/diagnostic.hpp"
#include "base/handle.hpp"
#include "base/unicode.hpp"

namespace katari {
namespace {

bool is_editors_own(std::string_view name) {
    const bool has_prefix = name.find(':') != std::string_view::npos;
    return (has_prefix && !name.ends_with(":href")) || name.starts_with("data-") || name == "xmlns";
}

/// Gathers elements from Expat's calls.
struct ElementCollector {
    void open(std::string_view name, const XML_Char** attributes) {
        if (name.starts_with("svg:")) name.remove_prefix(4);
        const bool is_unseen = is_editors_own(name) || name == "metadata" || name == "title" || name == "desc";
        if (!skipped_depth && is_unseen) skipped_depth = depth;
        if (!skipped_depth) {
            SvgElement& element = document.elements.emplace_back(SvgElement{std::string(name), {}, depth});
            for (; *attributes != nullptr; attributes += 2) {
                const std::string_view key = attributes[0];
                if (!is_editors_own(key))
                    element.attributes.emplace_back(key.ends_with(":href") ? "href" : key, trim(attributes[1]));
            }
        }
        ++depth;
    }

    void add_text(std::string_view text) {
        if (!skipped_depth && document.elements.back().depth + 1 == depth) document.elements.back().text += text;
    }

    void close() {
        --depth;
        if (skipped_depth == depth) skipped_depth.reset();
    }

    SvgDocument document;
    std::size_t depth = 0;
    std::optional<std::size_t> skipped_depth;  ///< Of the element whose contents are being left out.
};

std::uint64_t current_line(XML_Parser parser) {
#if XML_MAJOR_VERSION > 2 || XML_MINOR_VERSION >= 9
    return XML_GetCurrentLineNumber64(parser);
#else
    return XML_GetCurrentLineNumber(parser);
#endif
}

SvgDocument parse_elements(std::string_view bytes, const std::string& name) {
    ElementCollector collector;
    const Handle<XML_ParserStruct, XML_ParserFree> parser(XML_ParserCreate(nullptr));
    XML_SetUserData(parser.get(), &collector);
    XML_SetElementHandler(
        parser.get(),
        [](void* self, const XML_Char* element, const XML_Char** attributes) {
            static_cast<ElementCollector*>(self)->open(element, attributes);
        },
        [](void* self, const XML_Char*) { static_cast<ElementCollector*>(self)->close(); });
    XML_SetCharacterDataHandler(parser.get(), [](void* self, const XML_Char* text, int length) {
        static_cast<ElementCollector*>(self)->add_text({text, static_cast<std::size_t>(length)});
    });
    const XML_Status status = XML_Parse(parser.get(), bytes.data(), static_cast<int>(bytes.size()), XML_TRUE);

    const std::vector<SvgElement>& elements = collector.document.elements;
    const bool is_svg = elements.empty() ? bytes.find("<svg") != std::string_view::npos : elements[0].name == "svg";
    if (is_svg && status != XML_STATUS_OK) {
        throw Error(fmt::format("cannot read {}, at its line {}: {}", name, current_line(parser.get()),
                                XML_ErrorString(XML_GetErrorCode(parser.get()))));
    }
    if (!is_svg || elements.empty()) throw Error(name + " is not a PNG, JPEG, WebP, GIF or SVG image");
    return std::move(collector.document);
}

/// Nothing for a length that is missing, or that depends on the page round it, as a percentage does.
std::optional<float> read_length(std::string_view text) {
    static const std::map<std::string_view, float> units{
        {"", 1},           {"px", 1},  {"in", 96}, {"cm", 96 / 2.54F}, {"mm", 96 / 25.4F},
        {"pt", 96 / 72.F}, {"pc", 16}, {"em", 16}};
    const std::optional<float> number = take_svg_number(text);
    const auto unit = units.find(text);
    return number > 0.F && unit != units.end() ? std::optional(*number * unit->second) : std::nullopt;
}

std::optional<Rect> read_view_box(std::string_view text) {
    const auto next = [&text] { return take_svg_number(text).value_or(0); };
    const Rect box{next(), next(), next(), next()};
    return box.empty() ? std::nullopt : std::optional(box);
}

/// The view box gives the proportions if one side is missing, and the size if both are.
Vec2 size_of(const SvgElement& root, const std::optional<Rect>& view_box) {
    const std::optional<float> width = read_length(root.attribute("width"));
    const std::optional<float> height = read_length(root.attribute("height"));
    if (width && height) return {*width, *height};
    if (!view_box) return {};
    const Vec2 view{view_box->width, view_box->height};
    return view * (width ? *width / view.x : height.value_or(view.y) / view.y);
}

}  // namespace

std::string_view SvgElement::attribute(std::string_view wanted) const {
    for (const auto& [key, value] : attributes) {
        if (key == wanted) return value;
    }
    return {};
}

SvgDocument read_svg(std::string_view bytes, const std::string& name) {
    constexpr float shortest_side = 0.01F;
    constexpr float longest_side = 1e7F;
    SvgDocument document = parse_elements(bytes, name);
    document.view_box = read_view_box(document.elements[0].attribute("viewBox"));
    document.size = size_of(document.elements[0], document.view_box);
    const auto is_usable = [](float side) { return side >= shortest_side && side <= longest_side; };
    if (!is_usable(document.size.x) || !is_usable(document.size.y))
        throw Error(name + " has no usable size; give its <svg> a `width` and a `height`, or a `viewBox`");
    return document;
}

std::optional<float> take_svg_number(std::string_view& text) {
    text.remove_prefix(std::min(text.find_first_not_of(" ,\t\r\n"), text.size()));
    const auto take_signed = [](std::string_view& from) -> std::optional<double> {
        const std::size_t sign = from.starts_with('-') || from.starts_with('+') ? 1 : 0;
        const auto [number, length] = read_decimal(from.substr(sign));
        if (length == 0) return std::nullopt;
        const bool is_negative = from.starts_with('-');
        from.remove_prefix(sign + length);
        return is_negative ? -number : number;
    };
    std::optional<double> number = take_signed(text);
    if (!number) return std::nullopt;
    if (text.starts_with('e') || text.starts_with('E')) {
        std::string_view rest = text.substr(1);
        if (const std::optional<double> exponent = take_signed(rest)) {
            *number *= std::pow(10, std::min(*exponent, 30.0));
            text = rest;
        }
    }
    return static_cast<float>(std::clamp(*number, -1e30, 1e30));
}

}  // namespace katari
