#pragma once

#include "stage/label.hpp"

namespace katari {

/// Dims the stage and says that the story is over.
class EndCard {
public:
    EndCard(const std::optional<std::string>& ending, const Presentation& presentation, Seconds now);

    /// Whether it has been up long enough to have been seen.
    bool has_settled(Seconds now) const;

    void prepare(const Easel& easel);
    void draw(Frame& frame);

private:
    const Theme& theme_;
    Seconds since_;
    Label title_;
    Label name_;
    Label hint_;
};

}  // namespace katari
