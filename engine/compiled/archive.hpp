#pragma once

#include <array>
#include <bit>
#include <concepts>
#include <map>
#include <optional>
#include <ranges>
#include <string>
#include <variant>
#include <vector>

#include "base/diagnostic.hpp"
#include "compiled/members.hpp"

/// Values as bytes, and back. Nothing is named or tagged, so bytes can be read only into the very types that they were
/// written from. Every number is a variable-length integer, so the bytes are the same for 32-bit and 64-bit players.
namespace katari {

/// Specialise this for a class that is not a plain struct. `store` gives a value that can be archived, and `restore`
/// makes the class from one.
template <class Class>
struct Stored;

template <class Class>
concept HasStoredForm = requires(const Class& value) {
    Stored<Class>::store(value);
};

class Encoder {
public:
    std::string take() { return std::move(bytes_); }

    template <class Type>
    void write(const Type& value) {
        if constexpr (HasStoredForm<Type>) {
            write(Stored<Type>::store(value));
        } else if constexpr (std::is_integral_v<Type> || std::is_enum_v<Type>) {
            write_number(static_cast<std::uint64_t>(value));
        } else if constexpr (std::ranges::range<Type>) {
            write_number(std::ranges::size(value));
            for (const auto& element : value) write(element);
        } else {
            for_each_member(value, [this](const auto& member) { write(member); });
        }
    }

    void write(float value) { write_number(std::bit_cast<std::uint32_t>(value)); }
    void write(double value) { write_number(std::bit_cast<std::uint64_t>(value)); }

    void write(const std::string& text) {
        write_number(text.size());
        bytes_ += text;
    }

    template <class First, class Second>
    void write(const std::pair<First, Second>& pair) {
        write(pair.first);
        write(pair.second);
    }

    template <class Type>
    void write(const std::optional<Type>& optional) {
        write(optional.has_value());
        if (optional) write(*optional);
    }

    template <class... Types>
    void write(const std::variant<Types...>& variant) {
        write_number(variant.index());
        std::visit([this](const auto& held) { this->write(held); }, variant);
    }

private:
    /// Seven bits to a byte, lowest first. The top bit says that more follow.
    void write_number(std::uint64_t number) {
        for (; number >= 0x80; number >>= 7) bytes_ += static_cast<char>(number | 0x80);
        bytes_ += static_cast<char>(number);
    }

    std::string bytes_;
};

/// Each function throws `Error` if the bytes run out or make no sense.
class Decoder {
public:
    explicit Decoder(std::string_view bytes) : left_(bytes) {}

    template <class Type>
    void read(Type& value) {
        if constexpr (HasStoredForm<Type>) {
            std::remove_cvref_t<decltype(Stored<Type>::store(value))> stored{};
            read(stored);
            value = Stored<Type>::restore(std::move(stored));
        } else if constexpr (std::is_integral_v<Type> || std::is_enum_v<Type>) {
            value = static_cast<Type>(read_number());
        } else {
            for_each_member(value, [this](auto& member) { read(member); });
        }
    }

    void read(float& value) { value = std::bit_cast<float>(static_cast<std::uint32_t>(read_number())); }
    void read(double& value) { value = std::bit_cast<double>(read_number()); }

    /// `text` then points into the decoder's bytes.
    void read(std::string_view& text) {
        const std::size_t size = read_count();
        text = left_.substr(0, size);
        left_.remove_prefix(size);
    }

    void read(std::string& text) {
        std::string_view view;
        read(view);
        text = view;
    }

    template <class Element>
    void read(std::vector<Element>& elements) {
        elements.resize(read_count());
        for (Element& element : elements) read(element);
    }

    template <class Element, std::size_t Size>
    void read(std::array<Element, Size>& elements) {
        require(read_count() == Size);
        for (Element& element : elements) read(element);
    }

    template <class Key, class Mapped, class Order>
    void read(std::map<Key, Mapped, Order>& map) {
        std::vector<std::pair<Key, Mapped>> entries;
        read(entries);
        map = {std::make_move_iterator(entries.begin()), std::make_move_iterator(entries.end())};
    }

    template <class First, class Second>
    void read(std::pair<First, Second>& pair) {
        read(pair.first);
        read(pair.second);
    }

    template <class Type>
    void read(std::optional<Type>& optional) {
        optional.reset();
        if (read_number() != 0) read(optional.emplace());
    }

    template <class... Types>
    void read(std::variant<Types...>& variant) {
        using Variant = std::variant<Types...>;
        static constexpr std::array readers{&Decoder::read_alternative<Types, Variant>...};
        const std::uint64_t index = read_number();
        require(index < readers.size());
        (this->*readers[static_cast<std::size_t>(index)])(variant);
    }

private:
    static void require(bool is_valid) {
        if (!is_valid) throw Error("its contents make no sense");
    }

    template <class Alternative, class Variant>
    void read_alternative(Variant& variant) {
        read(variant.template emplace<Alternative>());
    }

    std::uint64_t read_number() {
        std::uint64_t number = 0;
        for (unsigned shift = 0;; shift += 7) {
            require(!left_.empty() && shift < 64);
            const auto byte = static_cast<std::uint8_t>(left_.front());
            left_.remove_prefix(1);
            number |= std::uint64_t{byte & 0x7FU} << shift;
            if (byte < 0x80) return number;
        }
    }

    /// Each thing counted takes a byte at least, so a wrong count cannot ask for much memory.
    std::size_t read_count() {
        const std::uint64_t count = read_number();
        require(count <= left_.size());
        return static_cast<std::size_t>(count);
    }

    std::string_view left_;
};

template <class Type>
std::string encode(const Type& value) {
    Encoder encoder;
    encoder.write(value);
    return encoder.take();
}

template <class Type>
Type decode(std::string_view bytes) {
    Type value{};
    Decoder(bytes).read(value);
    return value;
}

}  // namespace katari
