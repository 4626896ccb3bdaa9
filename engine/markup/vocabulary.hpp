#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/names.hpp"
#include "markup/rich_text.hpp"

namespace katari {

/// One thing that a tag takes, as `[wave]` takes `height`.
struct Parameter {
    std::string name;
    Value default_value;  ///< The argument when none is given. It also fixes the type.
    double least = -10'000;
    double most = 10'000;
    bool required = false;
    std::vector<std::string> words;  ///< If any, the argument is one of these, held as its position.

    /// What it takes, for messages: "a number from 0 to 10".
    std::string describe() const;
    /// The argument that `text` spells; nothing if it is of the wrong type or out of range.
    std::optional<Value> parse(std::string_view text) const;
};

/// A tag's name and parameters.
struct Signature {
    std::string name;
    TagKind kind = TagKind::effect;
    std::uint16_t effect = 0;  ///< As `Tag::effect`.
    std::vector<Parameter> parameters;

    Tag with_default_arguments() const;
};

/// Signatures by name.
class SignatureTable {
public:
    /// Replaces any signature of the same name.
    void define(Signature signature);
    const Signature* find(std::string_view name) const;
    /// The name of the first signature of `kind`.
    std::string_view name_of(TagKind kind) const;
    const NameTable& names() const { return names_; }

private:
    NameTable names_;
    std::vector<Signature> signatures_;
};

/// The tags that markup may use: those built in, and a theme's effects and named styles.
struct Vocabulary {
    Vocabulary();

    SignatureTable tags;
    SignatureTable entrances;
    SignatureTable exits;
    NameTable style_names;
    std::vector<std::vector<Tag>> styles;

    /// Whether `[name]` already means something.
    bool is_taken(std::string_view name) const;
    /// Every name that may follow `[`.
    NameTable all_names() const;
};

}  // namespace katari
