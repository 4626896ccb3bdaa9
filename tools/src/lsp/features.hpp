#pragma once

#include "lsp/workspace.hpp"

namespace katari {

/// The answers to an editor's requests about one file of a story. Each takes the request's `params`.
class Features {
public:
    Features(const Workspace& workspace, const OpenStory& story, const std::filesystem::path& file);

    Message complete(const Message& params) const;
    Message define(const Message& params) const;
    Message offer_fixes(const Message& params) const;
    Message highlight(const Message& params) const;

    static Message capabilities();

private:
    const Workspace& workspace_;
    const OpenStory& story_;
    std::string name_;  ///< The file's path from the story's folder.
    EditorText text_;
};

/// As the protocol's `Diagnostic`. `text` is the file that it points into.
Message to_message(const Diagnostic& diagnostic, const EditorText& text);

}  // namespace katari
