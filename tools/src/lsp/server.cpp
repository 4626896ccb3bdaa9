#include "lsp/server.hpp"

#include <utility>

#include "lsp/features.hpp"
#include "lsp/uri.hpp"

namespace katari {
namespace {

namespace fs = std::filesystem;

enum class RpcError { parse = -32700, invalid_request = -32600, no_such_method = -32601, invalid_params = -32602 };

/// A story with fewer lines and options than this is small.
constexpr std::size_t small_story_landmarks = 3000;
/// How long to wait for a small story's whole check. Publishing only the loader's diagnostics first would make the
/// checker's blink at each keystroke.
constexpr std::chrono::milliseconds small_story_wait{120};

std::optional<fs::path> file_in(const Message& params) {
    const auto path = path_of_uri(params.at("textDocument").at("uri").get<std::string>());
    std::error_code error;
    const fs::path real = path ? fs::weakly_canonical(*path, error) : fs::path();
    return real.empty() ? std::nullopt : std::optional(real);
}

}  // namespace

void LanguageServer::receive(std::string_view text) {
    const Message message = parse_message(text);
    const Message id = message.is_object() ? message.value("id", Message()) : Message();
    const auto refuse = [&](RpcError code, const std::string& why) {
        send_({{"jsonrpc", "2.0"}, {"id", id}, {"error", {{"code", code}, {"message", why}}}});
    };
    if (!message.is_object()) {
        refuse(message.is_discarded() ? RpcError::parse : RpcError::invalid_request, "this is not a JSON object");
        return;
    }
    if (!message.contains("method")) return;
    try {
        const std::string method = message["method"];
        const Message params = message.value("params", Message::object());
        if (id.is_null()) {
            handle_notification(method, params);
        } else if (is_shut_down_) {
            refuse(RpcError::invalid_request, "the server has been shut down");
        } else if (const std::optional<Message> result = answer(method, params)) {
            send_({{"jsonrpc", "2.0"}, {"id", id}, {"result", *result}});
        } else {
            refuse(RpcError::no_such_method, "there is no method " + method);
        }
    } catch (const Message::exception& error) {
        if (!id.is_null()) refuse(RpcError::invalid_params, error.what());
    }
}

void LanguageServer::handle_notification(const std::string& method, const Message& params) {
    if (method == "exit") exit_status_ = is_shut_down_ ? 0 : 1;
    if (method == "textDocument/didSave" || method == "workspace/didChangeWatchedFiles") workspace_.touch();
    const auto file = method.starts_with("textDocument/") ? file_in(params) : std::nullopt;
    if (!file) return;
    const Message& document = params["textDocument"];
    if (method == "textDocument/didOpen") workspace_.open(*file, document["uri"], document.at("text"));
    if (method == "textDocument/didClose") workspace_.close(*file);
    if (method != "textDocument/didChange") return;
    for (const Message& change : params.at("contentChanges"))
        workspace_.open(*file, document["uri"], change.at("text"));
}

std::optional<Message> LanguageServer::answer(const std::string& method, const Message& params) {
    if (method == "initialize")
        return Message{{"capabilities", Features::capabilities()}, {"serverInfo", {{"name", "katari"}}}};
    if (method == "shutdown") {
        is_shut_down_ = true;
        return std::make_optional<Message>();
    }
    static const std::map<std::string, Message (Features::*)(const Message&) const> features{
        {"textDocument/completion", &Features::complete},
        {"textDocument/definition", &Features::define},
        {"textDocument/codeAction", &Features::offer_fixes},
        {"textDocument/semanticTokens/full", &Features::highlight}};
    const auto feature = features.find(method);
    if (feature == features.end()) return std::nullopt;
    const auto file = file_in(params);
    const OpenStory* story = file ? workspace_.find_loaded_story(*file) : nullptr;
    if (!file || story == nullptr) return std::make_optional<Message>();
    return std::make_optional((Features(workspace_, *story, *file).*feature->second)(params));
}

LanguageServer::Examination LanguageServer::start_examining(OpenStory& story) const {
    const auto check = [loaded = story.loaded, decoders = decoders_] {
        ProgressBar unseen(false);
        try {
            return examine(*loaded, unseen, decoders);
        } catch (const Error&) {
            return loaded->diagnostics;
        }
    };
    return {&story, story.loaded, std::async(std::launch::async, check)};
}

/// What loading finds is published at once. Routes and layout are checked on another thread, one story at a time.
bool LanguageServer::catch_up() {
    const std::vector<OpenStory*> changed = workspace_.take_changed();
    to_examine_.insert(changed.begin(), changed.end());
    std::set<OpenStory*> unpublished(changed.begin(), changed.end());
    while (examination_ || !to_examine_.empty()) {
        if (!examination_) examination_ = start_examining(*to_examine_.extract(to_examine_.begin()).value());
        const bool is_current = examination_->loaded == examination_->story->loaded;
        const bool is_worth_a_wait = is_current && unpublished.contains(examination_->story) &&
                                     examination_->loaded->story.landmark_count < small_story_landmarks;
        if (examination_->result.wait_for(is_worth_a_wait ? small_story_wait : std::chrono::milliseconds(0)) !=
            std::future_status::ready)
            break;
        if (is_current) {
            publish(*examination_->story, examination_->result.get());
            unpublished.erase(examination_->story);
        }
        examination_.reset();
    }
    for (const OpenStory* story : unpublished) publish(*story, story->loaded->diagnostics);
    return examination_.has_value();
}

void LanguageServer::publish(const OpenStory& story, const std::vector<Diagnostic>& diagnostics) {
    std::map<fs::path, std::vector<const Diagnostic*>> by_file;
    // An empty list is sent for a file whose diagnostics have all gone, and for an open file that has none.
    for (const fs::path& file : std::exchange(published_[&story], {})) by_file.try_emplace(file);
    for (const auto& [file, text] : workspace_.unsaved()) {
        if (workspace_.find_story(file) == &story) by_file.try_emplace(file);
    }
    for (const Diagnostic& each : diagnostics) by_file[story.main.parent_path() / each.file].push_back(&each);
    for (const auto& [file, found] : by_file) {
        const EditorText text = workspace_.text_of(file);
        Message list = Message::array();
        for (const Diagnostic* each : found) list.push_back(to_message(*each, text));
        send_({{"jsonrpc", "2.0"},
               {"method", "textDocument/publishDiagnostics"},
               {"params", {{"uri", workspace_.uri_of(file)}, {"diagnostics", std::move(list)}}}});
        if (!found.empty()) published_[&story].insert(file);
    }
}

}  // namespace katari
