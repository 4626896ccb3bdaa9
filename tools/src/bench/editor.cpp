// From a message to `katari lsp` until its answer.
#include <fstream>
#include <thread>

#include <sys/stat.h>

#include "corpus.hpp"
#include "lsp/editor_text.hpp"
#include "lsp/transport.hpp"
#include "lsp/uri.hpp"
#include "timing.hpp"

namespace katari {
namespace {

class Editor {
public:
    explicit Editor(const MadeStory& story)
        : text_(story.read("scenes/scene_0.yaml")), uri_(uri_of_path(story / "scenes/scene_0.yaml")) {
        ask("initialize", {{"capabilities", Json::object()}});
        send({{"method", "textDocument/didOpen"},
              {"params", {{"textDocument", {{"uri", uri_}, {"version", 0}, {"text", text_}}}}}});
    }

    void type_a_fault() {
        const std::string name = "nobody" + std::to_string(++count_);
        send({{"method", "textDocument/didChange"},
              {"params",
               {{"textDocument", {{"uri", uri_}, {"version", count_}}},
                {"contentChanges", Json::array({{{"text", text_ + "- " + name + ": Hi.\n"}}})}}}});
        await(name);
    }

    void ask_at_the_goto(const std::string& method) {
        ask(method, {{"textDocument", {{"uri", uri_}}}, {"position", {{"line", 101}, {"character", 10}}}});
    }

private:
    static std::filesystem::path make_pipe(const std::filesystem::path& path) {
        mkfifo(path.c_str(), 0600);
        return path;
    }

    void send(const Json& message) { input_ << to_frame(message) << std::flush; }

    void ask(const std::string& method, const Json& parameters) {
        const std::string id = "request" + std::to_string(++count_) + '.';
        send({{"id", id}, {"method", method}, {"params", parameters}});
        await(id);
    }

    void await(const std::string& mark) const {
        wait_until([&] { return server_.output_so_far().rfind(mark) != std::string::npos; }, mark);
    }

    Folder pipes_;
    Process server_{{"sh", "-c", R"(exec "$0" lsp < "$1")", katari_program(), make_pipe(pipes_ / "input")}};
    std::ofstream input_{pipes_ / "input"};
    std::string text_;
    std::string uri_;
    int count_ = 0;
};

void time_editor(benchmark::State& state, const MadeStory& story, const std::string& request) {
    Editor editor(story);
    editor.type_a_fault();
    time_each(state, [&] {
        std::this_thread::sleep_for(Seconds(0.3));
        return time_of([&] {
            if (request == "diagnostics") {
                editor.type_a_fault();
            } else {
                editor.ask_at_the_goto("textDocument/" + request);
            }
        });
    });
}

bool add_editor() {
    for (const auto& size : {std::pair<std::string, std::size_t>{"200", 200}, {"10k", 10'000}, {"130k", 130'000}}) {
        for (const std::string request : {"diagnostics", "completion", "definition", "semanticTokens/full"})
            add_timed("lsp/" + size.first + '/' + request, 5, [=](benchmark::State& state) {
                time_editor(state, story_named(size.first, {size.second}), request);
            });
    }
    return true;
}

[[maybe_unused]] const bool editor_added = add_editor();

}  // namespace
}  // namespace katari
