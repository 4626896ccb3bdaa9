#pragma once

#include "script/yaml/document.hpp"

namespace katari {

/// Notices a story that shows quotes around some speech and loses them around other speech.
class QuoteUsage {
public:
    void note(Node line);
    void append(const QuoteUsage& more);
    void warn_if_mixed() const;

private:
    std::optional<Node> first_needless_;
    bool shows_quotes_ = false;
};

}  // namespace katari
