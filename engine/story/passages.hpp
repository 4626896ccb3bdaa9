#pragma once

#include "story/matching/anchor.hpp"

namespace katari {

/// Which of several passages with the same words and context one is. It is part of the context, since that is all of
/// an entry that every translation platform keeps.
struct Twin {
    std::size_t number = 1;
    /// A hash of the passage before it, by which it is known when twins are added or removed. Older files have none.
    std::optional<std::uint32_t> after;
};

/// What tells apart passages that have the same words. It is written `who @ where [id] #number.after`.
struct PassageContext {
    std::string who;    ///< A speaker's id, or one of those in `passage_kind`.
    std::string where;  ///< A scene; for a name, its speaker; for a caption, its file; for a value, its variable.
    std::string id;     ///< The author's.
    Twin twin;          ///< Only a PO file's entries say.

    std::string written() const;
    static PassageContext parse(std::string_view written);
};

namespace passage_kind {

inline constexpr const char* narration = "(narration)";
inline constexpr const char* option = "(option)";
inline constexpr const char* prompt = "(prompt)";
inline constexpr const char* card = "(card)";
inline constexpr const char* name = "(name)";
inline constexpr const char* title = "(title)";
inline constexpr const char* ending = "(ending)";
inline constexpr const char* caption = "(caption)";
inline constexpr const char* value = "(value)";
inline constexpr const char* menu = "(menu)";

}  // namespace passage_kind

/// A text that a player may see. It points into its story.
struct Passage {
    PassageContext context;
    std::string_view source;         ///< As its author wrote it.
    const Markup* markup = nullptr;  ///< Null for plain text.
    std::string_view file;
    Position position;
    std::optional<Site> site;  ///< Of a line or an option.
    const step::Say* line = nullptr;
};

/// The title and names, each scene in order, the endings, captions and values, and last Katari's own phrases.
std::vector<Passage> passages_of(const Story& story);

}  // namespace katari
