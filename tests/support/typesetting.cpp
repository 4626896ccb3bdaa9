#include "support/typesetting.hpp"

#include "playback/box_layout.hpp"

namespace katari {

Typesetter& shared_typesetter() {
    static Typesetter typesetter;
    return typesetter;
}

AnimatedText animated(std::string_view markup, double speed, Motion motion, const Theme& theme) {
    return animate_in_box(rich(markup, theme), {theme, shared_typesetter(), "", speed, motion}).text;
}

}  // namespace katari
