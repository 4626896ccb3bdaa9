#include "script/yaml/yaml_tree.hpp"

#include <istream>

#include <fmt/format.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include "base/limits.hpp"
#include "base/unicode.hpp"
#include "script/yaml/lines.hpp"

namespace katari {
namespace {

using Kind = YamlTree::Kind;

struct ViewBuffer : std::streambuf {
    explicit ViewBuffer(std::string_view view) {
        char* start = const_cast<char*>(view.data());  // A get area is only read.
        setg(start, start, start + view.size());
    }
};

std::size_t offset_of(const YAML::Mark& mark) {
    return static_cast<std::size_t>(std::max(0, mark.pos));
}

/// YAML joins wrapped lines with a space, which has no place between Chinese or Japanese characters.
std::string rejoined(std::string value, std::string_view source) {
    // Korean is wide too, but has spaces between its words.
    const auto runs_on = [](char32_t character) {
        return is_wide(character) && (character < U'가' || character > U'힣');
    };
    std::size_t place = 0;
    for (std::size_t at = 0; at < value.size();) {
        // Only characters from U+3000 on matter, and in UTF-8 those start with this byte or a higher one.
        if (static_cast<unsigned char>(value[at]) < 0xE3) {
            ++at;
            continue;
        }
        const std::size_t start = at;
        const char32_t character = next_character(value, at);
        // Between two such characters the source has the same bytes, unless one was written as an escape.
        const std::size_t found = source.substr(place, 2 * value.size() + 400).find(value.substr(start, at - start));
        if (found == std::string_view::npos) break;
        place += found + at - start;
        const bool folded =
            value[at] == ' ' && skip_blanks(source, place) == line_end(source.substr(0, place + 200), place);
        if (folded && runs_on(character) && runs_on(character_at(value, at + 1))) value.erase(at, 1);
    }
    return value;
}

Fault explain(const YAML::Exception& error) {
    namespace said = YAML::ErrorMsg;
    const std::size_t offset = offset_of(error.mark);
    if (error.msg == said::END_OF_MAP || error.msg == said::END_OF_SEQ || error.msg == said::BLOCK_ENTRY ||
        error.msg == said::MAP_VALUE) {
        return {"yaml-syntax", offset, "YAML cannot tell what this line belongs to",
                "Line it up with the keys or dashes above it, and check that it has its dash or its colon."};
    }
    if (error.msg == said::END_OF_MAP_FLOW || error.msg == said::END_OF_SEQ_FLOW) {
        return {"yaml-syntax", offset, "YAML cannot find the end of the brackets that are open here",
                "Close each `[` and `{`, put commas between the entries, and quote any text that holds one of these."};
    }
    if (error.msg.starts_with(said::UNKNOWN_ANCHOR)) {
        return {"yaml-feature", offset, "a story cannot use YAML's aliases",
                "Put shared steps in a scene, and `call` it."};
    }
    return {"yaml-syntax", offset, fmt::format("YAML cannot read this: {}", error.msg),
            "If it is text, put it in single quotes."};
}

struct TreeParts {
    std::vector<YamlTree::Entry> nodes;
    std::string texts;
};

/// Gives each node its line and column. It counts from the previous node, forwards or back, which takes about one pass
/// since nearly every node comes after the last.
void fill_in_positions(std::string_view source, std::span<YamlTree::Entry> nodes) {
    std::size_t at = 0;
    Position position{1, 1};
    for (YamlTree::Entry& node : nodes) {
        const std::size_t offset = std::min<std::size_t>(node.offset, source.size());
        const std::string_view between =
            source.substr(std::min(at, offset), std::max(at, offset) - std::min(at, offset));
        const std::size_t first_end = between.find('\n');
        std::uint32_t lines = 0;
        for (std::size_t end = first_end; end != std::string_view::npos; end = between.find('\n', end + 1)) ++lines;
        const std::size_t counted_from = lines == 0    ? std::min(at, offset)
                                         : offset == 0 ? 0
                                                       : source.rfind('\n', offset - 1) + 1;
        const auto characters = static_cast<std::uint32_t>(
            count_characters(lines == 0 ? between : source.substr(counted_from, offset - counted_from)));
        position.line = offset < at ? position.line - lines : position.line + lines;
        position.column = lines > 0     ? characters + 1
                          : offset < at ? position.column - characters
                                        : position.column + characters;
        node.position = position;
        at = offset;
    }
}

class TreeBuilder : public YAML::EventHandler {
public:
    TreeBuilder(std::string_view source, TreeParts& tree) : source_(source), tree_(tree) {}

    /// Closes whatever a fault has left open.
    void finish() {
        while (!open_.empty()) close();
        if (tree_.nodes.empty()) tree_.nodes.push_back({.end = 1});
    }

    void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
    void OnDocumentEnd() override {}

    void OnNull(const YAML::Mark& mark, YAML::anchor_t /*anchor*/) override {
        if (const std::string_view spelling = spelled_null(offset_of(mark)); !spelling.empty()) {
            add(Kind::text, offset_of(mark), spelling);
        } else if (!open_.empty()) {
            // Its mark is that of the next token, which may be lines away.
            const std::size_t before = source_.find_last_of(":-", std::max<std::size_t>(offset_of(mark), 1) - 1);
            add(Kind::nothing, is_value() ? tree_.nodes.back().offset : std::min(before, offset_of(mark)));
        }
    }

    void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                  const std::string& value) override {
        refuse_tag(mark);
        add(Kind::text, offset_of(mark), rejoined(value, source_.substr(std::min(offset_of(mark), source_.size()))));
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                         YAML::EmitterStyle::value /*style*/) override {
        open(Kind::list, mark);
    }

    void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                    YAML::EmitterStyle::value /*style*/) override {
        open(Kind::mapping, mark);
    }

    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

    void OnAnchor(const YAML::Mark& mark, const std::string& /*name*/) override {
        throw Fault{"yaml-feature", offset_of(mark), "a story cannot use YAML's anchors",
                    "Put shared steps in a scene, and `call` it."};
    }

    // Never reached: an alias needs an anchor before it.
    void OnAlias(const YAML::Mark& mark, YAML::anchor_t /*anchor*/) override { OnAnchor(mark, {}); }

private:
    struct Open {
        std::size_t node;
        std::size_t children = 0;
    };

    bool is_value() const {
        return !open_.empty() && tree_.nodes[open_.back().node].kind == Kind::mapping && open_.back().children % 2 == 1;
    }

    /// yaml-cpp gives no text for `null` or `~`, but they are words that someone might say.
    std::string_view spelled_null(std::size_t at) const {
        for (const std::string_view spelling : {"null", "Null", "NULL", "~"}) {
            if (at > source_.size() || !source_.substr(at).starts_with(spelling)) continue;
            // After a key with no value, the mark is on the next key.
            const std::size_t before = source_.find_last_not_of(" \t", at - 1);
            const bool starts_line = before == std::string_view::npos || source_[before] == '\n';
            const bool is_next_key = starts_line && !is_gap(source_, skip_blanks(source_, at + spelling.size()));
            return is_value() && is_next_key ? std::string_view() : spelling;
        }
        return {};
    }

    void refuse_tag(const YAML::Mark& mark) const {
        if (offset_of(mark) >= source_.size() || source_[offset_of(mark)] != '!') return;
        throw Fault{"yaml-feature", offset_of(mark), "a story cannot use YAML's tags",
                    "Remove it, or put the text in single quotes."};
    }

    void add(Kind kind, std::size_t offset, std::string_view text = {}) {
        if (open_.empty() && !tree_.nodes.empty()) {
            throw Fault{"yaml-feature", offset, "YAML starts a second document here, and a file holds only one",
                        "Remove the `---` above, or line this up with the file's first line."};
        }
        if (!open_.empty()) ++open_.back().children;
        const auto narrow = [](std::size_t number) { return static_cast<std::uint32_t>(number); };
        tree_.nodes.push_back(
            {kind, static_cast<unsigned char>(kind == Kind::text && offset < source_.size() ? source_[offset] : 0),
             narrow(offset), narrow(tree_.nodes.size() + 1), narrow(tree_.texts.size()), narrow(text.size())});
        tree_.texts += text;
    }

    void open(Kind kind, const YAML::Mark& mark) {
        refuse_tag(mark);
        if (open_.size() == limits::nesting) {
            throw Fault{"limit", offset_of(mark),
                        fmt::format("this nests deeper than the limit of {}", limits::nesting),
                        "Move the inner steps to a scene of their own."};
        }
        add(kind, offset_of(mark));
        open_.push_back({tree_.nodes.size() - 1});
    }

    void close() {
        if (is_value()) add(Kind::nothing, tree_.nodes.back().offset);
        tree_.nodes[open_.back().node].end = static_cast<std::uint32_t>(tree_.nodes.size());
        open_.pop_back();
    }

    std::string_view source_;
    TreeParts& tree_;
    std::vector<Open> open_;
};

}  // namespace

YamlTree parse_yaml(std::string_view source) {
    // A stray comma makes yaml-cpp give empty documents for ever.
    constexpr int most_documents = 4;
    YamlTree tree;
    const auto parts = std::make_shared<TreeParts>();
    parts->texts.reserve(source.size());
    TreeBuilder builder(source, *parts);
    ViewBuffer buffer(source);
    std::istream stream(&buffer);
    try {
        YAML::Parser parser(stream);
        for (int documents = 0; parser.HandleNextDocument(builder);) {
            if (++documents < most_documents) continue;
            throw Fault{"yaml-syntax", source.find(',') == source.npos ? 0 : source.find(','),
                        "YAML cannot read this file as one document", "Remove any stray `,` or `---`."};
        }
    } catch (const YAML::Exception& error) {
        tree.fault = explain(error);
    } catch (const Fault& fault) {
        tree.fault = fault;
    }
    builder.finish();
    fill_in_positions(source, parts->nodes);
    return {parts->nodes, parts->texts, parts, std::move(tree.fault)};
}

}  // namespace katari
