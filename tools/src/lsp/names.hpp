#pragma once

#include "lsp/cursor.hpp"
#include "script/loader.hpp"

namespace katari {

/// A name that could stand at a cursor.
struct Suggestion {
    /// LSP's `CompletionItemKind`.
    enum class Kind : std::uint8_t {
        function = 3,
        variable = 6,
        scene = 9,
        property = 10,
        keyword = 14,
        file = 17,
        member = 20,
        speaker = 22
    };

    std::string name;
    Kind kind = Kind::keyword;
    std::string file;  ///< Where it is declared, or the file that it is; empty if it is built in.
    Position position;
    bool is_key = false;  ///< A colon should follow it.
};

/// Every name of the kind that `cursor` wants. The editor filters them by what has been typed.
std::vector<Suggestion> suggestions_for(const Cursor& cursor, const LoadedStory& loaded);

}  // namespace katari
