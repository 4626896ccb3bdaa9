#include "katari/story_player.hpp"

#include <utility>

#include <fmt/format.h>

#include "base/match.hpp"
#include "base/unicode.hpp"
#include "host_output.hpp"
#include "packed/packed_story.hpp"
#include "play/start_options.hpp"
#include "play/story_assets.hpp"
#include "save/save.hpp"
#include "script/loader.hpp"
#include "stage/stage.hpp"
#include "stage/story_fonts.hpp"
#include "text/system_fonts.hpp"

namespace katari {
namespace {

std::shared_ptr<StoryBundle> open_story_or_pack(const std::filesystem::path& path) {
    if (is_packed(path)) return open_packed(path, system_fonts());  // A host may set text that the story never had.
    LoadedStory loaded = load_story(path);
    auto typesetter = std::make_shared<Typesetter>();
    append(loaded.diagnostics, add_story_fonts(loaded.story, loaded.story.assets, typesetter->fonts()));
    if (has_errors(loaded.diagnostics)) throw Error(format_for_terminal(loaded.diagnostics));
    return std::make_shared<StoryBundle>(
        StoryBundle{std::move(loaded.story), std::move(loaded.theme), std::move(typesetter)});
}

Translation translation_of(const StoryBundle& bundle, const std::string& language) {
    if (bundle.translate) return bundle.translate(bundle, language.empty() ? bundle.story.language : language);
    if (locales_for(bundle.story, language).empty()) return {};
    throw Error("the library reads translations from a packed game; run `katari pack`, and open its folder `game`");
}

PointerInput::Kind kind_of(PointerAction action) {
    switch (action) {
        case PointerAction::move: break;
        case PointerAction::press: return PointerInput::Kind::press;
        case PointerAction::release: return PointerInput::Kind::release;
    }
    return PointerInput::Kind::move;
}

}  // namespace

struct StoryPlayer::State {
    State(const std::filesystem::path& path, StoryOptions given)
        : options(std::move(given)), bundle(open_story_or_pack(path)) {
        stopped.state.memory = fresh_memory(story.scope, options.seed);
        stopped.state.seed = stopped.state.memory.random;
    }

    const StoryState& present() const { return stage ? stage->playthrough().state() : stopped.state; }

    /// The old stage stays if the new one cannot start.
    template <class... Arguments>
    void open_stage(Arguments&&... arguments) {
        const PlayContext context{story, bundle->theme, *bundle->typesetter, marks, sound_files(story),
                                  {},    options.seed,  translation};
        stage = std::make_unique<Stage>(context, output.drawing->graphics, std::forward<Arguments>(arguments)...);
        stage->view().show_only(options.scenery ? StageView::Parts::story : StageView::Parts::words);
        follow();
    }

    /// Calls `callback` on the stage, if there is one. A fault stops the story, since it leaves the stage between two
    /// moments.
    void play(const auto& callback) {
        if (!stage) return;
        try {
            callback(*stage);
        } catch (const StoryError&) {
            stop();
            throw;
        } catch (const DamagedStoryError&) {
            stop();
            throw;
        }
        follow();
    }

    void stop() {
        stopped = stage->snapshot();
        output.soundscape.follow({});
        output.pass_on(stage->events_until_fault());
        stage.reset();
    }

    /// Passes the stage's sounds and events on to the host.
    void follow() {
        output.soundscape.follow(stage->playthrough().state().scenery);
        if (auto sounds = stage->view().take_expected_sounds(); sounds && output.sound->is_mixed)
            output.soundscape.expect(std::move(*sounds));
        output.pass_on(stage->events());
    }

    StoryOptions options;
    std::shared_ptr<StoryBundle> bundle;
    const Story& story = bundle->story;
    Translation translation = translation_of(*bundle, options.language);
    HostOutput output{story, bundle->theme};
    ReadMarks marks{story, {}};
    std::unique_ptr<Stage> stage;
    SaveWriter writer{story};
    Nearness nearness = Nearness::same_place;  ///< How near to its saved place the last load came.
    Snapshot stopped{{}, {}, {}};              ///< What is remembered while there is no stage.
};

StoryPlayer::StoryPlayer(const std::filesystem::path& path, const StoryOptions& options)
    : state_(std::make_unique<State>(path, options)) {}
StoryPlayer::StoryPlayer(StoryPlayer&&) noexcept = default;
StoryPlayer& StoryPlayer::operator=(StoryPlayer&&) noexcept = default;
StoryPlayer::~StoryPlayer() = default;

void StoryPlayer::start(double now, std::string_view scene) {
    const Story& story = state_->story;
    const Snapshot earlier = state_->stage ? state_->stage->snapshot() : state_->stopped;
    state_->open_stage(scene.empty() ? story.start : Index<Scene>(find_name(story.scope.scenes, scene, "scene")),
                       earlier.state.memory, Seconds(now), &earlier);
}

Drawing StoryPlayer::draw(double now, int width, int height) {
    state_->output.drawing->list.clear();
    state_->play([&](Stage& stage) {
        stage.update(Seconds(now));
        if (width > 0 && height > 0) stage.draw(Seconds(now), {width, height}, state_->output.drawing->list);
    });
    return Drawing(state_->output.drawing);
}

void StoryPlayer::advance(double now) {
    state_->play([&](Stage& stage) { stage.press(Action::advance, Seconds(now)); });
}

void StoryPlayer::pick(std::size_t option, double now) {
    state_->play([&](Stage& stage) { stage.pick(option, Seconds(now)); });
}

void StoryPlayer::point(PointerAction action, float x, float y, double now) {
    state_->play([&](Stage& stage) { stage.point({kind_of(action), {x, y}}, Seconds(now)); });
}

void StoryPlayer::type(std::string_view text, double now) {
    if (find_invalid_utf8(text) != std::string_view::npos) throw Error("the typed text is not UTF-8");
    state_->play([&](Stage& stage) { stage.replace_typed(std::string(text), Seconds(now)); });
}

Variable StoryPlayer::get(std::string_view name) const {
    return match(
        state_->present().memory.variables[find_name(state_->story.scope.variables, name, "variable")],
        [](Color color) { return Variable(to_string(color)); }, [](const auto& held) { return Variable(held); });
}

void StoryPlayer::set(std::string_view name, const Variable& value) {
    const std::size_t variable = find_name(state_->story.scope.variables, name, "variable");
    Value given = to_value(value);
    if (const Type type = type_of(state_->story.scope.initial[variable]); type != type_of(given))
        throw Error(fmt::format("{} holds {}, not {}", code_span(name), describe(type), describe(type_of(given))));
    if (state_->stage) {
        state_->stage->set_variable(variable, std::move(given));
        return;
    }
    if (state_->stopped.state.memory.variables[variable] == given) return;
    // The journal must hold the change, or replaying a save in an edited story would lose it.
    if (variable < state_->story.first_lasting) state_->stopped.unrecorded.push_back(value_entry(variable, given));
    state_->stopped.state.memory.variables.set(variable, std::move(given));
}

bool StoryPlayer::can_save() const {
    return state_->stage && state_->stage->playthrough().state().moment != Moment::interlude;
}

std::string StoryPlayer::save() {
    if (!can_save()) throw Error("a story cannot be saved before it starts, or during a wait, a card or a transition");
    Snapshot snapshot = state_->stage->snapshot();
    // A save at the end would normally go back to the last line. A host has already acted on what followed that line,
    // so here the end itself is saved.
    if (snapshot.state.moment == Moment::end) {
        snapshot.history = History(snapshot.journal());
        snapshot.history.record(snapshot.state);
    }
    return seal(save_kind, state_->writer.write(snapshot.history, seconds_since_1970()));
}

void StoryPlayer::load(std::string_view save, double now) {
    Memory memory = fresh_memory(state_->story.scope, 0);
    copy_lasting(state_->story, state_->present().memory, memory);
    LoadedSave loaded = read_save(state_->story, unseal(save_kind, save, "this save"), {memory, state_->translation});
    state_->open_stage(Snapshot(std::move(loaded.history)), Seconds(now));
    state_->nearness = loaded.nearness;
}

bool StoryPlayer::has_moved() const {
    return state_->nearness != Nearness::same_place;
}

std::vector<StoryEvent> StoryPlayer::take_events() {
    return std::exchange(state_->output.story_events, {});
}
Sound StoryPlayer::sound() const {
    return Sound(state_->output.sound);
}

}  // namespace katari
