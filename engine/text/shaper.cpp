#include "text/shaper.hpp"

#include <array>
#include <new>

#include <hb.h>

#include "base/handle.hpp"
#include "base/hash.hpp"

namespace katari {
namespace {

constexpr std::size_t cached_words = 1 << 13;
constexpr std::size_t longest_cached = 48;

/// Everything but its letters that decides a word's glyphs.
struct ShapingKey {
    const FontChain* chain = nullptr;
    const Font* font = nullptr;
    Script script = Script::common;
    Run::Direction direction = Run::Direction::none;

    bool operator==(const ShapingKey&) const = default;
};

struct CachedWord {
    ShapingKey key;
    std::string letters;
    std::vector<ShapedGlyph> glyphs;
};

/// Letters must appear and shake one by one, so "ffi" may not become one glyph.
constexpr std::array<hb_feature_t, 2> without_ligatures{{
    {HB_TAG('l', 'i', 'g', 'a'), 0, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END},
    {HB_TAG('c', 'l', 'i', 'g'), 0, HB_FEATURE_GLOBAL_START, HB_FEATURE_GLOBAL_END},
}};

hb_direction_t to_harfbuzz(Run::Direction direction) {
    if (direction == Run::Direction::downwards) return HB_DIRECTION_TTB;
    return direction == Run::Direction::leftwards ? HB_DIRECTION_RTL : HB_DIRECTION_LTR;
}

void shape_in_context(hb_buffer_t* buffer, std::string_view text, ByteRange piece, const Run& run,
                      std::vector<ShapedGlyph>& glyphs) {
    hb_buffer_clear_contents(buffer);
    hb_buffer_set_direction(buffer, to_harfbuzz(run.direction));
    hb_buffer_set_script(buffer, hb_script_from_iso15924_tag(script_tag(run.script)));
    hb_buffer_set_language(buffer, hb_language_from_string(run.chain->language().c_str(), -1));
    hb_buffer_add_utf8(buffer, text.data(), static_cast<int>(text.size()), static_cast<unsigned>(piece.begin),
                       static_cast<int>(piece.size()));
    hb_shape(run.font->shaper(), buffer, without_ligatures.data(), run.script == Script::latin ? 2 : 0);
    if (hb_buffer_allocation_successful(buffer) == 0) throw std::bad_alloc();

    unsigned count = 0;
    const hb_glyph_info_t* infos = hb_buffer_get_glyph_infos(buffer, &count);
    const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer, nullptr);
    glyphs.resize(count);
    for (unsigned i = 0; i < count; ++i) {
        glyphs[i] = {infos[i].codepoint, infos[i].cluster - static_cast<std::uint32_t>(piece.begin),
                     static_cast<float>(places[i].x_advance - places[i].y_advance),
                     Vec2{static_cast<float>(places[i].x_offset), static_cast<float>(-places[i].y_offset)}};
    }
}

/// A letter's form can depend on its neighbours, even those in another run.
bool depends_on_neighbours(std::string_view text, ByteRange piece, Script script) {
    const bool starts_word = piece.begin == 0 || text[piece.begin - 1] == ' ' || text[piece.begin] == ' ';
    const bool ends_word = piece.end == text.size() || text[piece.end - 1] == ' ' || text[piece.end] == ' ';
    return is_joined(script) && !(starts_word && ends_word);
}

}  // namespace

struct Shaper::State {
    Handle<hb_buffer_t, hb_buffer_destroy> buffer{hb_buffer_create()};
    std::vector<ShapedGlyph> uncached;  ///< The last result that was not cached.
    /// A word takes the slot that its hash picks, so memory is bounded and nothing needs evicting.
    std::vector<std::unique_ptr<CachedWord>> words{cached_words};
};

Shaper::Shaper() : state_(std::make_unique<State>()) {}
Shaper::~Shaper() = default;

std::span<const ShapedGlyph> Shaper::shape(std::string_view text, ByteRange piece, const Run& run) {
    if (piece.size() > longest_cached || depends_on_neighbours(text, piece, run.script)) {
        shape_in_context(state_->buffer.get(), text, piece, run, state_->uncached);
        return state_->uncached;
    }
    const std::string_view letters = slice(text, piece);
    const ShapingKey key{run.chain, run.font, run.script, run.direction};
    std::unique_ptr<CachedWord>& word = state_->words[stable_hash(letters, run.font->id()) % cached_words];
    if (!word) word = std::make_unique<CachedWord>();
    if (word->key != key || word->letters != letters) {
        shape_in_context(state_->buffer.get(), letters, {{}, ByteIndex(letters.size())}, run, word->glyphs);
        word->key = key;
        word->letters = letters;
    }
    return word->glyphs;
}

}  // namespace katari
