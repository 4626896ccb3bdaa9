#include "live/author_overlay.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "base/match.hpp"
#include "base/unicode.hpp"

namespace katari {
namespace {

constexpr Seconds figures_interval{0.5};
constexpr Color veil{plain_color::paper.red, plain_color::paper.green, plain_color::paper.blue, 235};

}  // namespace

void AuthorOverlay::show_faults(std::vector<Diagnostic> faults) {
    faults_ = std::move(faults);
    stale_ = true;
    player_.redraw();
}

bool AuthorOverlay::handle(const Input& input) {
    const bool used = match(
        input, [&](const KeyInput& key) { return key.down && handle(key); },
        [&](const PointerInput& pointer) { return handle(pointer); },
        [&](const TextInput& text) {
            if (open_ && !text.composing) {
                filter_ += printable(text.text);
                chosen_ = 0;
            }
            return open_;
        },
        [](const FileInput&) { return false; }, [](WindowInput) { return false; });
    stale_ |= used;
    return used;
}

bool AuthorOverlay::handle(const KeyInput& key) {
    if (key.key == "F3" || (open_ && key.key == "Escape")) {
        open_ = !open_;
        filter_.clear();
        chosen_ = 0;
        return true;
    }
    if (!open_) return false;
    const std::vector<Index<Scene>> scenes = matching_scenes();
    if (key.key == "Backspace")
        filter_.resize(start_of_character(filter_, std::max<std::size_t>(filter_.size(), 1) - 1));
    if ((key.key == "Up" || key.key == "Wheel Up") && chosen_ > 0) --chosen_;
    if ((key.key == "Down" || key.key == "Wheel Down") && chosen_ + 1 < scenes.size()) ++chosen_;
    if (key.key == "Return" && chosen_ < scenes.size()) start_at(scenes[chosen_]);
    return true;
}

bool AuthorOverlay::handle(const PointerInput& pointer) {
    if (!open_ || pointer.kind != PointerInput::Kind::press) return false;
    const auto row = std::ranges::find_if(
        scene_rows_, [&](const auto& each) { return contains(to_rect(each.first), pointer.position); });
    if (row != scene_rows_.end()) start_at(row->second);
    return row != scene_rows_.end();
}

std::vector<Index<Scene>> AuthorOverlay::matching_scenes() const {
    const NameTable& names = player_.game().story().scope.scenes;
    const std::string wanted = fold(filter_);
    std::vector<Index<Scene>> scenes;
    for (Index<Scene> scene; scene < names.size(); ++scene) {
        if (const std::string name = fold(names[scene]); name.find(wanted) != std::string::npos)
            scenes.insert(name == wanted ? scenes.begin() : scenes.end(), scene);
    }
    return scenes;
}

void AuthorOverlay::start_at(Index<Scene> scene) {
    open_ = false;
    stale_ = true;
    player_.game().start_at(scene);
}

std::string AuthorOverlay::place() const {
    Game& game = player_.game();
    if (game.stage() == nullptr) return "The title screen";
    const Place place = game.stage()->playthrough().state().place;
    return fmt::format("{}:{} in {}", game.story().scenes[place.scene].file, game.story().at(place).position.line,
                       game.story().scope.scenes[place.scene]);
}

Seconds AuthorOverlay::draw(PixelSize window, Seconds last_frame, DrawList& list) {
    frame_times_[frames_++ % frame_times_.size()] = last_frame;
    const Stage* stage = player_.game().stage();
    const std::uint64_t revision = stage != nullptr ? stage->playthrough().revision() : 0;
    stale_ |= window != window_ || revision != revision_ || (open_ && clock_.real() >= laid_out_at_ + figures_interval);
    window_ = window;
    revision_ = revision;
    if (std::exchange(stale_, false)) lay_out(window);
    list.insert(list.end(), page_.list().begin(), page_.list().end());
    return open_ ? figures_interval : never;
}

void AuthorOverlay::lay_out(PixelSize window) {
    laid_out_at_ = clock_.real();
    page_.clear(window);
    const int em = page_.em();
    const std::string where = printable(place()) + (open_ ? "" : "  F3");
    const int width = std::min(open_ ? 28 * em : page_.width(where), window.width - 2 * em);
    page_.move_to({window.width - width - em, em, width, window.height - 2 * em});
    page_.write(where, open_ ? plain_color::bright : plain_color::quiet);
    scene_rows_.clear();
    if (open_) {
        const auto times = std::span(frame_times_).first(std::min(frames_, frame_times_.size()));
        const Seconds mean = std::accumulate(times.begin(), times.end(), Seconds{}) / static_cast<double>(times.size());
        page_.write(fmt::format("A frame: {:.1f} ms, {:.1f} ms at worst", mean.count() * 1000,
                                std::ranges::max(times).count() * 1000),
                    plain_color::quiet);
        write_variables();
        write_scenes();
    }
    page_.back_with(veil);
    if (faults_.empty()) return;

    page_.move_to(
        {em, open_ ? em : 4 * em, window.width - 2 * em - (open_ ? width + 2 * em : 0), window.height * 11 / 20});
    page_.write(fmt::format("{} to mend. The game goes on with what last worked.", counted(faults_.size(), "fault")),
                plain_color::alarm);
    page_.write_faults(faults_);
    page_.back_with(veil);
}

/// Those that have changed come first, since there may not be room for all.
void AuthorOverlay::write_variables() {
    constexpr std::size_t most_listed = 12;
    Game& game = player_.game();
    const Scope& scope = game.story().scope;
    const SharedArray<Value> values = game.stage() != nullptr ? game.stage()->playthrough().state().memory.variables
                                                              : SharedArray<Value>(scope.initial);
    const std::string wanted = fold(filter_);
    std::vector<std::size_t> order(values.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t i) {
        return std::pair(fold(scope.variables[i]).find(wanted) == std::string::npos, values[i] == scope.initial[i]);
    });
    page_.skip(page_.em() / 2);
    for (const std::size_t i : std::span(order).first(std::min(order.size(), most_listed))) {
        page_.put(printable(scope.variables[i] + " = " + to_string(values[i])), 0,
                  values[i] == scope.initial[i] ? plain_color::quiet : plain_color::advice);
        page_.skip(page_.row_height());
    }
    if (order.size() > most_listed)
        page_.write(fmt::format("and {} more; type a name", order.size() - most_listed), plain_color::quiet);
}

void AuthorOverlay::write_scenes() {
    constexpr std::size_t most_listed = 8;
    page_.skip(page_.em() / 2);
    filter_row_ = page_.row();
    page_.write("Go to a scene: " + filter_ + '_', plain_color::bright);
    const std::vector<Index<Scene>> scenes = matching_scenes();
    for (std::size_t nth = chosen_ / most_listed * most_listed; nth < scenes.size() && scene_rows_.size() < most_listed;
         ++nth) {
        if (nth == chosen_) page_.fill(page_.row(), plain_color::card);
        scene_rows_.emplace_back(page_.row(), scenes[nth]);
        page_.put(printable(player_.game().story().scope.scenes[scenes[nth]]), page_.em(),
                  nth == chosen_ ? plain_color::bright : plain_color::quiet);
        page_.skip(page_.row_height());
    }
}

}  // namespace katari
