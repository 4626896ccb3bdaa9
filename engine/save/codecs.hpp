#pragma once

#include <tuple>

#include "base/counter.hpp"
#include "save/json_values.hpp"
#include "story/story.hpp"

/// A codec turns one type into JSON and back. It has two functions:
///
///     StoredJson write(const T& before, const T& now, const Story&) const;
///     void read(const StoredJson& stored, T& value, const Story&) const;
///
/// `write` may give only what has changed since `before`, and `read` then finds `before` in `value`. Both throw `Error`
/// at the same limits, so that nothing is written which could not be read. Things are stored by name, and a name that
/// the story no longer has is passed over.
namespace katari::codec {

template <class Owner, class Member, class Codec>
struct Field {
    const char* name;
    Member Owner::*member;
    Codec codec;
};

template <class Owner, class Member, class Codec>
Field(const char*, Member Owner::*, Codec) -> Field<Owner, Member, Codec>;

/// Stands for the initialiser of any member, so that members can be counted.
template <class>
struct AnyMember {
    template <class Member>
    operator Member&&() const;
};

/// A struct, as an object with the fields that have changed.
template <class Owner, class... Fields>
struct Record {
    // There are as many fields as members: `Owner` takes that many initialisers, and no more.
    static_assert(
        requires { Owner{{AnyMember<Fields>()}...}; } || requires { Owner{AnyMember<Fields>()...}; });
    static_assert(
        !requires {
            Owner{AnyMember<Fields>()..., AnyMember<void>()};
        },
        "a member is missing from the fields");

    std::tuple<Fields...> fields;

    StoredJson write(const Owner& before, const Owner& now, const Story& story) const {
        StoredJson stored = StoredJson::object();
        const auto write_field = [&](const auto& field) {
            if (before.*field.member != now.*field.member)
                stored[field.name] = field.codec.write(before.*field.member, now.*field.member, story);
        };
        std::apply([&](const auto&... field) { (write_field(field), ...); }, fields);
        return stored;
    }

    void read(const StoredJson& stored, Owner& value, const Story& story) const {
        for (const auto& item : stored.get_ref<const StoredJson::object_t&>()) {
            const auto read_field = [&](const auto& field) {
                if (item.first != field.name) return false;
                field.codec.read(item.second, value.*field.member, story);
                return true;
            };
            if (!std::apply([&](const auto&... field) { return (read_field(field) || ...); }, fields))
                refuse_key(item.first);
        }
    }
};

template <class Owner, class... Fields>
constexpr Record<Owner, Fields...> record(Fields... fields) {
    return {{fields...}};
}

/// A truth value, a text or a whole number that is not negative.
struct Plain {
    template <class T>
    StoredJson write(const T&, const T& now, const Story&) const {
        return now;
    }

    template <class T>
    void read(const StoredJson& stored, T& value, const Story&) const {
        value = stored.get<T>();
    }
};

struct Number {
    Bounds bounds;

    template <class T>
    StoredJson write(const T&, const T& now, const Story&) const {
        return checked(to_double(now));
    }

    template <class T>
    void read(const StoredJson& stored, T& value, const Story&) const {
        value = static_cast<T>(checked(stored.get<double>()));
    }

private:
    static double to_double(double number) { return number; }
    static double to_double(Seconds time) { return time.count(); }
    double checked(double number) const;
};

/// An enumeration, by the words given for its values.
template <class Enum, std::size_t count>
struct Words {
    std::array<std::pair<Enum, const char*>, count> words;

    StoredJson write(Enum, Enum now, const Story&) const {
        for (const auto& [value, word] : words) {
            if (value == now) return word;
        }
        throw Error("the game's state has a value that cannot be saved");
    }

    void read(const StoredJson& stored, Enum& value, const Story&) const {
        const auto found = std::ranges::find_if(words, [&](const auto& each) { return stored == each.second; });
        if (found == words.end()) refuse_key(stored.get<std::string>());
        value = found->first;
    }
};

template <class Enum, std::size_t count>
constexpr Words<Enum, count> words(const std::pair<Enum, const char*> (&given)[count]) {
    return {std::to_array(given)};
}

template <class Codec>
struct Optional {
    Codec codec;

    template <class T>
    StoredJson write(const std::optional<T>& before, const std::optional<T>& now, const Story& story) const {
        return now ? codec.write(before.value_or(T{}), *now, story) : StoredJson();
    }

    template <class T>
    void read(const StoredJson& stored, std::optional<T>& value, const Story& story) const {
        if (stored.is_null()) {
            value.reset();
            return;
        }
        if (!value) value.emplace();
        codec.read(stored, *value, story);
    }
};

template <class Codec>
Optional(Codec) -> Optional<Codec>;

/// A `SharedList`, as one splice: `[first, how many were removed, [what was added]]`.
template <class Codec>
struct List {
    Codec codec;

    template <class T>
    StoredJson write(const SharedList<T>& before, const SharedList<T>& now, const Story& story) const {
        const auto is_same = [&](std::size_t old_index, std::size_t index) {
            return &before[old_index] == &now[index] || before[old_index] == now[index];
        };
        const std::size_t shorter = std::min(before.size(), now.size());
        std::size_t head = 0;
        while (head < shorter && is_same(head, head)) ++head;
        std::size_t tail = 0;
        while (head + tail < shorter && is_same(before.size() - 1 - tail, now.size() - 1 - tail)) ++tail;
        StoredJson added = StoredJson::array();
        for (std::size_t index = head; index + tail < now.size(); ++index)
            added.push_back(codec.write(T{}, now[index], story));
        return StoredJson::array({head, before.size() - head - tail, std::move(added)});
    }

    template <class T>
    void read(const StoredJson& stored, SharedList<T>& value, const Story& story) const {
        const std::size_t first = stored.at(0);
        const std::size_t removed = stored.at(1);
        if (first > value.size() || removed > value.size() - first) throw Error("a stored number is out of range");
        std::vector<T> added;
        for (const StoredJson& each : stored.at(2)) codec.read(each, added.emplace_back(), story);
        value.splice(first, removed, std::move(added));
    }
};

template <class Codec>
List(Codec) -> List<Codec>;

/// An array that runs parallel to one of the scope's tables, as an object with the names that have changed.
struct ByName {
    NameTable Scope::*names;

    template <class T>
    StoredJson write(const SharedArray<T>& before, const SharedArray<T>& now, const Story& story) const {
        StoredJson stored = StoredJson::object();
        now.for_each_difference(before, [&](std::size_t index) { stored[(story.scope.*names)[index]] = now[index]; });
        return stored;
    }

    template <class T>
    void read(const StoredJson& stored, SharedArray<T>& values, const Story& story) const {
        for (const auto& [name, value] : stored.get_ref<const StoredJson::object_t&>()) {
            if (const auto index = (story.scope.*names).find(name)) values.set(*index, value.template get<T>());
        }
    }
};

/// Each variable's name with its value, leaving out the `lasting` ones.
struct Variables {
    StoredJson write(const SharedArray<Value>& before, const SharedArray<Value>& now, const Story& story) const;
    void read(const StoredJson& stored, SharedArray<Value>& values, const Story& story) const;
};

/// Each speaker's id with the name of their face.
struct Faces {
    StoredJson write(const SharedArray<std::uint32_t>& before, const SharedArray<std::uint32_t>& now,
                     const Story& story) const;
    void read(const StoredJson& stored, SharedArray<std::uint32_t>& faces, const Story& story) const;
};

/// A `Counter`, as pairs of a key and its new count.
struct Counts {
    StoredJson write(const Counter& before, const Counter& now, const Story& story) const;
    void read(const StoredJson& stored, Counter& counts, const Story& story) const;
};

/// A number that only goes up, stored as how much it has risen.
struct Increase {
    StoredJson write(std::uint64_t before, std::uint64_t now, const Story&) const { return now - before; }
    void read(const StoredJson& stored, std::uint64_t& value, const Story&) const {
        value += stored.get<std::uint64_t>();
    }
};

struct HexColor {
    StoredJson write(Color before, Color now, const Story& story) const;
    void read(const StoredJson& stored, Color& color, const Story& story) const;
};

/// Only a file that the story itself names is ever opened, so any other reads as none.
struct File {
    Asset::Kind kind;

    StoredJson write(const std::string& before, const std::string& now, const Story& story) const;
    void read(const StoredJson& stored, std::string& path, const Story& story) const;
};

/// These two read a name that has gone as an index past the last.
struct SceneName {
    StoredJson write(Index<Scene> before, Index<Scene> now, const Story& story) const;
    void read(const StoredJson& stored, Index<Scene>& scene, const Story& story) const;
};

struct SpeakerId {
    StoredJson write(Index<Speaker> before, Index<Speaker> now, const Story& story) const;
    void read(const StoredJson& stored, Index<Speaker>& speaker, const Story& story) const;
};

struct StepNumber {
    StoredJson write(Index<Step>, Index<Step> now, const Story&) const { return static_cast<std::size_t>(now); }
    void read(const StoredJson& stored, Index<Step>& step, const Story&) const {
        step = Index<Step>(stored.get<std::uint32_t>());
    }
};

}  // namespace katari::codec
