#pragma once

#include <concepts>
#include <utility>
#include <variant>

namespace katari {

template <class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};

/// Calls the one of `cases` that takes what `variant` holds.
template <class Variant, class... Cases>
decltype(auto) match(Variant&& variant, Cases... cases) {
    return std::visit(Overloaded<Cases...>{std::move(cases)...}, std::forward<Variant>(variant));
}

/// For a case that takes several types: `[](const OneOf<A, B> auto&) {}`.
template <class Type, class... Types>
concept OneOf = (std::same_as<Type, Types> || ...);

namespace detail {

template <class Type, class Variant>
inline constexpr bool is_alternative = false;
template <class Type, class... Types>
inline constexpr bool is_alternative<Type, std::variant<Types...>> = OneOf<Type, Types...>;

template <class Variant, class... Rest>
struct Joined {
    using Type = Variant;
};
template <class... First, class... Second, class... Rest>
struct Joined<std::variant<First...>, std::variant<Second...>, Rest...>
    : Joined<std::variant<First..., Second...>, Rest...> {};

}  // namespace detail

template <class Type, class Variant>
concept AlternativeOf = detail::is_alternative<Type, Variant>;

/// A variant with the alternatives of all of `Variants`, in order.
template <class... Variants>
using JoinedVariant = typename detail::Joined<Variants...>::Type;

}  // namespace katari
