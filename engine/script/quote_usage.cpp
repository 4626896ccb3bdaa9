#include "script/quote_usage.hpp"

#include "script/yaml/scalars.hpp"

namespace katari {

void QuoteUsage::note(Node line) {
    const std::string_view text = line.text();
    if (text.find('"') != std::string_view::npos) {
        shows_quotes_ = true;
    } else if (!first_needless_ && line.is_double_quoted() && !text.empty() && text.find('\n') == text.npos &&
               !find_misreading(text, {0, text.size()}, Context::block)) {
        first_needless_ = line;
    }
}

void QuoteUsage::append(const QuoteUsage& more) {
    shows_quotes_ |= more.shows_quotes_;
    if (!first_needless_) first_needless_ = more.first_needless_;
}

void QuoteUsage::warn_if_mixed() const {
    if (!shows_quotes_ || !first_needless_) return;
    first_needless_->warn("lost-quotes", "these quotes are YAML's and are not shown, though other lines show theirs",
                          "Put `quotes: keep` at the top of the story to show them, or remove them.");
}

}  // namespace katari
