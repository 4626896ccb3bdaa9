#include "screens/screen_stack.hpp"

namespace katari {

void ScreenStack::open(Screen screen) {
    refresh();
    entries_.push_back({std::move(screen)});
}

void ScreenStack::close() {
    menu_.reset();
    entries_.pop_back();
}

void ScreenStack::close_all() {
    menu_.reset();
    entries_.clear();
}

void ScreenStack::refresh() {
    if (menu_) entries_.back().place = menu_->place();
    menu_.reset();
}

Menu& ScreenStack::menu(const std::function<Presentation()>& presentation, Seconds now) {
    if (menu_) return *menu_;
    MenuPage page = entries_.back().screen();
    Callback back = page.shape == MenuShape::title ? Callback() : [this] { close(); };
    return menu_.emplace(std::move(page), std::move(back), entries_.back().place, presentation(), now);
}

}  // namespace katari
