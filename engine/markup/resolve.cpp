#include <fmt/core.h>

#include "base/limits.hpp"
#include "base/unicode.hpp"
#include "markup/markup.hpp"

namespace katari {
namespace {

class Resolver {
public:
    Resolver(const Markup& markup, Memory& memory) : markup_(markup), memory_(memory) {}

    RichText resolve() {
        while (next_ < markup_.marks.size()) {
            const Mark& mark = markup_.marks[next_++];
            rich_.text += slice(markup_.text, {copied_, mark.at});
            copied_ = mark.at;
            std::visit([this](const auto& what) { apply(what); }, mark.what);
        }
        rich_.text.append(markup_.text, copied_);
        return std::move(rich_);
    }

private:
    ByteIndex here() const { return end_index(rich_.text); }

    void apply(const OpenSpan& open) {
        positions_.resize(open.span + 1);
        positions_[open.span] = rich_.spans.size();
        rich_.spans.push_back({open.tag, {here(), here()}});
    }

    void apply(const CloseSpan& close) { rich_.spans[positions_[close.span]].bytes.end = here(); }
    void apply(const GiveCommand& command) { rich_.commands.push_back({command.tag, here()}); }
    void apply(const Landing& /*landing*/) {}

    void apply(const InsertValue& value) {
        rich_.text += to_string(evaluate(value.expression, memory_));
        if (count_characters(rich_.text) <= limits::line_characters) return;
        throw EvaluationError("limit",
                              fmt::format("this line grew past the limit of {} characters", limits::line_characters));
    }

    void apply(const SkipUnless& skip) {
        if (!std::get<bool>(evaluate(skip.condition, memory_))) apply(SkipTo{skip.target});
    }

    void apply(const SkipTo& skip) {
        next_ = skip.target;
        copied_ = markup_.marks[next_].at;
    }

    const Markup& markup_;
    Memory& memory_;
    RichText rich_;
    std::size_t next_ = 0;
    ByteIndex copied_;
    /// Where each numbered span is in `rich_`, which leaves out those in branches not taken.
    std::vector<std::size_t> positions_;
};

}  // namespace

const Tag* Mark::tag() const {
    if (const auto* open = std::get_if<OpenSpan>(&what)) return &open->tag;
    const auto* command = std::get_if<GiveCommand>(&what);
    return command != nullptr ? &command->tag : nullptr;
}

RichText resolve(const Markup& markup, Memory& memory) {
    return Resolver(markup, memory).resolve();
}

RichText fixed_text(const Markup& markup) {
    RichText rich{markup.text};
    for (const Mark& mark : markup.marks) {
        if (const auto* open = std::get_if<OpenSpan>(&mark.what)) rich.spans.push_back({open->tag, {mark.at, mark.at}});
        if (const auto* close = std::get_if<CloseSpan>(&mark.what)) rich.spans[close->span].bytes.end = mark.at;
    }
    return rich;
}

}  // namespace katari
