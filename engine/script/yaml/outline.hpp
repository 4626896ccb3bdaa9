#pragma once

#include <map>

#include "base/diagnostic.hpp"
#include "markup/markup.hpp"

namespace katari {

struct Declaration {
    enum class Kind : std::uint8_t { scene, speaker, face, variable, option };

    Kind kind = Kind::scene;
    std::string name;
    std::string file;
    Position position;
    std::string owner;  ///< Of a face, its speaker.
};

struct Highlight {
    MarkupPiece::Kind kind = MarkupPiece::Kind::delimiter;
    Position start;
    Position end;
};

/// What an editor wants to know of a story's files, beyond their faults.
struct StoryOutline {
    std::vector<Declaration> declarations;
    std::map<std::string, std::vector<Highlight>> highlights;  ///< By file.
    bool is_whole = true;  ///< False if YAML gave up on some file, so that names are missing.
};

}  // namespace katari
