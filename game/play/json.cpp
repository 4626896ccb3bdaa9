#include "play/json.hpp"

#include <nlohmann/json.hpp>

namespace katari {
namespace {

using Json = nlohmann::ordered_json;

const char* name_of(Mode mode) {
    switch (mode) {
        case Mode::normal: break;
        case Mode::fast_forward: return "fast-forward";
        case Mode::skip: return "skip";
        case Mode::jump: return "jump";
        case Mode::automatic: return "auto";
    }
    return "normal";
}

const char* name_of(StopReason reason) {
    switch (reason) {
        case StopReason::none: break;
        case StopReason::new_line: return "new-line";
        case StopReason::choice: return "choice";
        case StopReason::end: return "end";
        case StopReason::endless: return "endless";
        case StopReason::question: return "question";
    }
    return "";
}

template <class Optional>
Json or_null(const Optional& value) {
    return value ? Json(*value) : Json();
}

Json describe(const Value& value) {
    // A number is written as a line would show it: 4, not 4.0.
    return type_of(value) == Type::text ? Json(to_string(value)) : Json::parse(to_string(value));
}

Json describe(const event::End& end) {
    Json variables = Json::object();
    for (const auto& [name, value] : end.variables) variables[name] = describe(value);
    return {{"event", "end"}, {"ending", or_null(end.ending)}, {"variables", variables}};
}

Json describe(const event::ModeChanged& change) {
    Json object{{"event", "mode"}, {"mode", name_of(change.mode)}};
    if (change.reason != StopReason::none) object["reason"] = name_of(change.reason);
    return object;
}

Json describe(const event::Line& line) {
    return {{"event", "line"}, {"scene", line.scene}, {"speaker", or_null(line.speaker)}, {"text", line.text}};
}

Json describe(const event::Choice& choice) {
    Json object{{"event", "choice"}, {"options", choice.options}, {"picked", or_null(choice.picked)}};
    if (choice.interrupts) object["interrupt"] = true;
    if (choice.timeout) object["timeout"] = choice.timeout->count();
    return object;
}

Json describe(const event::Question& question) {
    return {{"event", "ask"},
            {"variable", question.variable},
            {"prompt", question.prompt},
            {"answer", or_null(question.answer)}};
}

Json describe(const event::Screen& screen) {
    return {{"event", "screen"}, {"name", screen.name.empty() ? "story" : screen.name}};
}

Json describe(const event::Speech& speech) {
    return {{"event", "speech"}, {"text", speech.text}};
}

Json describe(const event::Notice& notice) {
    return {{"event", "notice"}, {"text", notice.text}};
}

Json describe(const event::Card& card) {
    return {{"event", "card"}, {"text", card.text}};
}

Json describe(const event::VoicePlayed& voice) {
    return {{"event", "cue"}, {"cue", "voice"}, {"file", voice.file}};
}

Json describe(const event::Pick& pick) {
    return {{"event", "pick"}, {"picked", pick.picked}};
}

Json describe(const event::Signal& signal) {
    return {{"event", "event"}, {"name", signal.name}};
}

Json describe(const event::Revealed& /*event*/) {
    return {{"event", "revealed"}};
}

Json describe(const event::Prompt& prompt) {
    return {{"event", "prompt"}, {"more", prompt.more}};
}

Json describe(const event::CueSounded& sounded) {
    return {{"event", "cue"}, {"cue", to_string(sounded.cue)}};
}

Json describe(const event::SoundPlayed& sound) {
    return {{"event", "cue"}, {"cue", "sound"}, {"file", sound.file}};
}

std::string one_line(const Json& object) {
    // A file's name need not be UTF-8.
    return object.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace

std::string to_json(const Event& event, std::optional<TraceStamp> stamp) {
    Json object = std::visit([](const auto& each) { return describe(each); }, event);
    if (stamp) {
        object["time"] = std::round(stamp->time.count() * 1e6) / 1e6;
        object["frame"] = stamp->frame;
    }
    return one_line(object);
}

std::string to_json(const Diagnostic& diagnostic) {
    Json object({{"severity", to_string(diagnostic.severity)},
                 {"code", diagnostic.code},
                 {"file", diagnostic.file},
                 {"line", std::max(1U, diagnostic.position.line)},
                 {"column", std::max(1U, diagnostic.position.column)},
                 {"message", diagnostic.message},
                 {"hint", diagnostic.hint}});
    if (const auto& replay = diagnostic.replay) {
        object.update({{"route", replay->route}, {"answers", replay->answers}, {"seed", replay->seed}});
        if (!replay->language.empty()) object["lang"] = replay->language;
    }
    return one_line(object);
}

}  // namespace katari
