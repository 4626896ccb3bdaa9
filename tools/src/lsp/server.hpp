#pragma once

#include <functional>
#include <future>
#include <set>

#include "check/examine.hpp"
#include "lsp/workspace.hpp"

/// `katari lsp`. The `Workspace` holds the editor's texts, and loads each story through them as they change. What the
/// loader finds is published at once; the checker then runs on another thread. `Features` answers requests such as
/// completion, from the last load that could be read and from the rows around the `Cursor`.
namespace katari {

/// A language server, apart from where its messages come from and go.
class LanguageServer {
public:
    LanguageServer(const Decoders& decoders, std::function<void(const Message&)> send)
        : decoders_(decoders), send_(std::move(send)) {}

    /// Handles one JSON-RPC message, and sends its reply if it is a request.
    void receive(std::string_view text);
    /// For when no message is waiting: it checks the stories that have changed, and publishes what has been found.
    /// Gives whether a check is still going, so that it must soon be called again.
    bool catch_up();

    /// The exit status, once the editor has asked it to exit.
    std::optional<int> exit_status() const { return exit_status_; }

private:
    /// A run of the checker on another thread.
    struct Examination {
        OpenStory* story;
        std::shared_ptr<const LoadedStory>
            loaded;  ///< The load that is being checked, which an edit may have replaced.
        std::future<std::vector<Diagnostic>> result;
    };

    void handle_notification(const std::string& method, const Message& params);
    /// The result of a request, which may be JSON's null. Nothing if there is no such method.
    std::optional<Message> answer(const std::string& method, const Message& params);
    Examination start_examining(OpenStory& story) const;
    void publish(const OpenStory& story, const std::vector<Diagnostic>& diagnostics);

    Decoders decoders_;
    std::function<void(const Message&)> send_;
    Workspace workspace_;
    std::set<OpenStory*> to_examine_;
    std::optional<Examination> examination_;
    std::map<const OpenStory*, std::set<std::filesystem::path>> published_;  ///< The files with diagnostics showing.
    bool is_shut_down_ = false;
    std::optional<int> exit_status_;
};

/// Serves an editor on standard input and output until it leaves. Gives the exit status.
int serve_on_standard_streams(const Decoders& decoders);

}  // namespace katari
