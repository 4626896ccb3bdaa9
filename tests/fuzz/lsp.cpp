// The input as frames, and each of its lines as a message. `@` stands for the URI of a story.
#include <sstream>

#include "fuzz.hpp"
#include "gettext/po_library.hpp"
#include "lsp/server.hpp"
#include "lsp/uri.hpp"

namespace katari {

namespace {

void ignore_image(const std::filesystem::path& /*file*/) {}

}  // namespace

void fuzz(std::string_view input) {
    LanguageServer server({ignore_image, parse_po}, [](const Message& message) { to_frame(message); });
    std::istringstream lines{std::string(input)};
    for (std::string line; std::getline(lines, line);) {
        // Any other file would be one of this machine's.
        if (line.find("file:") != std::string::npos || line.find("\\u") != std::string::npos) continue;
        if (const std::size_t at = line.find("\"@\""); at != std::string::npos)
            line.replace(at + 1, 1, uri_of_path(fuzzed_story().story.files->folder() / "story.yaml"));
        server.receive(line);
    }
    std::istringstream frames{std::string(input)};
    while (const auto frame = read_frame(frames)) parse_message(*frame);
}

}  // namespace katari
