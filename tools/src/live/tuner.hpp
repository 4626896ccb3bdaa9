#pragma once

#include "live/bundles.hpp"
#include "live/plain_page.hpp"
#include "live/sliders.hpp"
#include "window/player.hpp"

namespace katari {

/// What the `preview` window puts over its line: a field that holds the markup, and sliders for the theme's numbers.
class Tuner final : public Overlay {
public:
    /// Gives a story of just `markup`, with the theme's settings changed by the YAML `tuning`.
    using Maker = std::function<OpenedStory(const std::string& markup, const std::string& tuning)>;

    Tuner(Player& player, std::string markup, std::vector<Slider> sliders, Maker maker);

    const std::string& markup() const { return markup_; }
    const std::vector<Slider>& sliders() const { return sliders_; }
    /// Plays the line again if it has been changed.
    void apply_changes();

    bool handle(const Input& input) override;
    Seconds draw(PixelSize window, Seconds last_frame, DrawList& list) override;
    std::optional<PixelRect> text_field() const override { return field_; }

private:
    bool handle(const KeyInput& key);
    bool handle(const PointerInput& pointer);
    void move_focus(int step);
    void edit(std::string_view key);
    void set_slider(std::size_t slider, double value);
    void lay_out(PixelSize window);
    void write_markup();
    void write_slider(std::size_t nth);

    Player& player_;
    Maker maker_;
    PlainPage page_;
    std::string markup_;
    std::size_t caret_;
    std::vector<Slider> sliders_;
    std::optional<std::size_t> chosen_;  ///< The slider that has the focus. With none, the field has it.
    bool dragging_ = false;
    bool changed_ = false;
    std::vector<Diagnostic> faults_;

    PixelRect field_;
    std::vector<PixelRect> tracks_;          ///< Where each slider can be dragged.
    std::optional<PixelSize> laid_out_for_;  ///< The window that `page_` was made for; nothing if it is stale.
};

}  // namespace katari
