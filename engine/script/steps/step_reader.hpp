#pragma once

#include "script/steps/step_table.hpp"
#include "script/yaml/fields.hpp"
#include "story/story.hpp"

namespace katari {

/// What follows one key of a step, held to what the table says of that key. Each reader gives nothing if the key is
/// absent, and also after it has reported a wrong value.
class Argument {
public:
    Argument(std::string_view key, const ValueSpec& spec, std::optional<Node> node)
        : key_(key), spec_(spec), node_(node) {}

    bool is_given() const { return node_.has_value(); }
    /// Only if `is_given`.
    Node node() const { return node_.value(); }

    std::optional<std::string_view> text() const;
    /// `least` narrows the table's range.
    std::optional<double> number(std::optional<double> least = std::nullopt) const;
    std::optional<bool> boolean() const;
    std::optional<Color> color() const;

    /// `words` are those that the table has for it.
    template <class Meaning>
    std::optional<Meaning> word(const Words<Meaning>& words) const {
        const std::optional<std::size_t> nth = word_number();
        return nth ? std::optional(words[*nth]) : std::nullopt;
    }

private:
    std::optional<std::size_t> word_number() const;

    std::string_view key_;
    const ValueSpec& spec_;
    std::optional<Node> node_;
};

/// Keys of a mapping that have been checked against the table. It remembers which have been read.
class Arguments {
public:
    /// It reports any of `fields` that is not among `specs`, or `guard_key` if `takes_guard`. `what` names the mapping.
    Arguments(std::span<const Field> fields, std::span<const KeySpec> specs, bool takes_guard, std::string_view what);

    /// `key` is one that the table gives this mapping.
    Argument operator[](std::string_view key);
    /// Reports each key that was given and never read.
    void report_unread() const;

private:
    struct Given {
        const KeySpec* spec = nullptr;
        Field field;
        bool was_read = false;
    };

    const KeySpec* find_spec(std::string_view key) const;

    std::span<const KeySpec> specs_;
    bool takes_guard_;
    std::vector<Given> given_;
};

/// A step's mapping, sorted into the one key that says what it is and the options that go with it.
class StepReader {
public:
    /// Nothing, after a report, if no row of the table fits.
    static std::optional<StepReader> read(Node step, const NameTable& speakers);

    const StepSpec& spec() const { return *spec_; }
    /// Who speaks, if the step is a speaker's line.
    std::optional<Index<Speaker>> speaker() const { return speaker_; }
    Node key() const { return head_.key; }
    Argument value() const { return {spec_->word, spec_->value, head_.value}; }
    Argument operator[](std::string_view option) { return options_[option]; }

    /// Reports each option that was given and has had no effect.
    void report_unread() const { options_.report_unread(); }

private:
    StepReader(const StepSpec& spec, std::optional<Index<Speaker>> speaker, Field head, std::span<const Field> options);

    const StepSpec* spec_;
    std::optional<Index<Speaker>> speaker_;
    Field head_;
    Arguments options_;
};

}  // namespace katari
