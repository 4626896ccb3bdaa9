#include "markup/rich_text.hpp"

#include <algorithm>

namespace katari {

bool RichText::has(TagKind kind) const {
    const auto matches = [kind](const auto& each) { return each.tag.kind == kind; };
    return std::ranges::any_of(spans, matches) || std::ranges::any_of(commands, matches);
}

std::size_t RichText::events_among(std::size_t count) const {
    return std::ranges::count_if(std::span(commands).first(std::min(count, commands.size())),
                                 [](const Command& command) { return command.tag.kind == TagKind::event; });
}

void RichText::append(const RichText& more) {
    const auto moved = [shift = text.size()](ByteIndex at) { return ByteIndex(at + shift); };
    for (const Span& span : more.spans) {
        spans.push_back({span.tag, {moved(span.bytes.begin), moved(span.bytes.end)}, span.implied});
    }
    for (const Command& command : more.commands) commands.push_back({command.tag, moved(command.at)});
    for (const ByteRange bytes : more.isolates) isolates.push_back({moved(bytes.begin), moved(bytes.end)});
    text += more.text;
}

std::string RichText::plain() const {
    std::string words = text;
    for (std::size_t at = words.find(icon_placeholder); at != std::string::npos;
         at = words.find(icon_placeholder, at)) {
        words.erase(at, icon_placeholder.size());
    }
    return words;
}

std::uint32_t commands_holding(const RichText& text, std::size_t events, std::size_t about) {
    std::size_t count = std::min(about, text.commands.size());
    while (text.events_among(count) > events) --count;
    while (text.events_among(count) < events && count < text.commands.size()) ++count;
    return static_cast<std::uint32_t>(count);
}

RichText styled(RichText text, const std::vector<Tag>& tags) {
    auto place = text.spans.begin();
    for (const Tag& tag : tags) place = text.spans.insert(place, {tag, {{}, end_index(text.text)}, true}) + 1;
    return text;
}

}  // namespace katari
