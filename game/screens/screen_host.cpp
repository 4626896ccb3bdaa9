#include "screens/screen_host.hpp"

#include "base/require.hpp"

namespace katari {

void ScreenHost::open(PageMaker make_page) {
    KATARI_REQUIRE(make_page != nullptr);
    refresh();  // Drops the menu that is about to be covered, and keeps the player's place in it.
    screens_.push_back({std::move(make_page)});
}

void ScreenHost::ask(std::string question, std::vector<Answer> answers) {
    open([this, question = std::move(question), answers = std::move(answers)] {
        std::vector<MenuItem> items;
        for (const Answer& answer : answers) {
            const Callback activate = [this, act = answer.act] {
                close();
                if (act) act();
            };
            items.push_back({.text = {appearance_.phrase(answer.label)}, .activate = activate});
        }
        return MenuPage::of("confirm", question, MenuShape::dialog, std::move(items));
    });
}

void ScreenHost::confirm(std::string question, Phrase yes, Callback on_yes) {
    ask(std::move(question), {{"Cancel"}, {yes, std::move(on_yes)}});
}

void ScreenHost::ask_for_key(PageMaker make_page, KeyCatcher use) {
    open(std::move(make_page));
    screens_.back().catcher = std::move(use);
}

void ScreenHost::close() {
    KATARI_REQUIRE(is_open());
    menu_.reset();
    screens_.pop_back();
}

void ScreenHost::close_all() {
    menu_.reset();
    screens_.clear();
}

void ScreenHost::refresh() {
    if (menu_) screens_.back().place = menu_->place();
    menu_.reset();
}

Menu* ScreenHost::menu() {
    if (!is_open()) return nullptr;
    if (menu_) return &*menu_;
    MenuPage page = screens_.back().make_page();
    // There is nothing behind the title screen to go back to.
    Callback back = page.shape == MenuShape::title ? Callback() : [this] { close(); };
    return &menu_.emplace(std::move(page), std::move(back), screens_.back().place, appearance_.presentation(),
                          clock_.now());
}

void ScreenHost::set_background(const StoryState& state) {
    background_.emplace(appearance_.story(), appearance_.theme()).show(state);
}

void ScreenHost::draw(const PaintContext& paint, Frame& frame) {
    KATARI_REQUIRE(is_open());
    if (background_) background_->draw(paint, frame);
    menu()->draw(paint, frame);
    draw_letterbox(frame);
}

}  // namespace katari
