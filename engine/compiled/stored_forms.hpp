#pragma once

#include "compiled/archive.hpp"
#include "story/story.hpp"
#include "theme/theme.hpp"

/// How the classes within a story and a theme are archived. Plain structs need nothing here.
namespace katari {

template <class Element>
struct Stored<Index<Element>> {
    static std::size_t store(Index<Element> index) { return index; }
    static Index<Element> restore(std::size_t number) { return Index<Element>(number); }
};

template <>
struct Stored<Seconds> {
    static double store(Seconds time) { return time.count(); }
    static Seconds restore(double seconds) { return Seconds(seconds); }
};

template <>
struct Stored<std::filesystem::path> {
    static std::string store(const std::filesystem::path& path) { return path.generic_string(); }
    static std::filesystem::path restore(const std::string& text) { return text; }
};

template <>
struct Stored<NameTable> {
    static std::vector<std::string> store(const NameTable& table) {
        return {table.spellings().begin(), table.spellings().end()};
    }

    static NameTable restore(const std::vector<std::string>& names) {
        NameTable table;
        for (const std::string& name : names) table.add(name);
        return table;
    }
};

template <>
struct Stored<SignatureTable> {
    static std::vector<Signature> store(const SignatureTable& table) {
        std::vector<Signature> signatures;
        for (const std::string& name : table.names().spellings()) signatures.push_back(*table.find(name));
        return signatures;
    }

    static SignatureTable restore(std::vector<Signature> signatures) {
        SignatureTable table;
        for (Signature& signature : signatures) table.define(std::move(signature));
        return table;
    }
};

template <>
struct Stored<Vocabulary> {
    struct Members {
        SignatureTable tags;
        SignatureTable entrances;
        SignatureTable exits;
        NameTable style_names;
        std::vector<std::vector<Tag>> styles;
    };

    static Members store(const Vocabulary& vocabulary) {
        const auto& [tags, entrances, exits, style_names, styles] = vocabulary;
        return {tags, entrances, exits, style_names, styles};
    }

    static Vocabulary restore(Members members) {
        Vocabulary vocabulary;
        vocabulary.tags = std::move(members.tags);
        vocabulary.entrances = std::move(members.entrances);
        vocabulary.exits = std::move(members.exits);
        vocabulary.style_names = std::move(members.style_names);
        vocabulary.styles = std::move(members.styles);
        return vocabulary;
    }
};

template <class Each>
struct Stored<PerCue<Each>> {
    static std::map<Cue, Each> store(const PerCue<Each>& values) {
        std::map<Cue, Each> by_cue;
        for (const Cue cue : all_cues) by_cue[cue] = values[cue];
        return by_cue;
    }

    static PerCue<Each> restore(const std::map<Cue, Each>& by_cue) {
        PerCue<Each> values;
        for (const Cue cue : all_cues) values[cue] = by_cue.at(cue);
        return values;
    }
};

/// For members that whoever opens a pack supplies afresh.
template <class Class>
struct NotStored {
    static std::monostate store(const Class& /*value*/) { return {}; }
    static Class restore(std::monostate /*nothing*/) { return {}; }
};

template <>
struct Stored<SceneList> : NotStored<SceneList> {};
template <class Shared>
struct Stored<std::shared_ptr<Shared>> : NotStored<std::shared_ptr<Shared>> {};

}  // namespace katari
