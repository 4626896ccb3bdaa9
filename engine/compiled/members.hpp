#pragma once

#include <tuple>
#include <type_traits>
#include <utility>

/// Reaches every member of a plain struct without a list of them, so that a member added to a step or to the theme is
/// packed with no further code. C++20 has no reflection, and Boost.PFR is too new for the systems that build Katari.
namespace katari {
namespace detail {

template <std::size_t>
struct AnyMember {
    template <class Member>
    operator Member&&() const;
};

template <class Struct, std::size_t... Nth>
constexpr bool takes_initialisers(std::index_sequence<Nth...> /*count*/) {
    return requires {
        Struct{AnyMember<Nth>()...};
    };
}

/// A struct has as many members as the most initialisers that it takes. A wrong count would fail to compile in
/// `tie_members`.
template <class Struct, std::size_t Count = 0>
constexpr std::size_t count_members() {
    if constexpr (takes_initialisers<Struct>(std::make_index_sequence<Count + 1>())) {
        return count_members<Struct, Count + 1>();
    } else {
        return Count;
    }
}

template <std::size_t Count>
using MemberCount = std::integral_constant<std::size_t, Count>;

inline std::tuple<> tie_members(const auto& /*whole*/, MemberCount<0> /*count*/) {
    return {};
}

#define KATARI_MEMBERS(count, ...)                            \
    auto tie_members(auto& whole, MemberCount<count> /*n*/) { \
        auto& [__VA_ARGS__] = whole;                          \
        return std::tie(__VA_ARGS__);                         \
    }
KATARI_MEMBERS(1, a)
KATARI_MEMBERS(2, a, b)
KATARI_MEMBERS(3, a, b, c)
KATARI_MEMBERS(4, a, b, c, d)
KATARI_MEMBERS(5, a, b, c, d, e)
KATARI_MEMBERS(6, a, b, c, d, e, f)
KATARI_MEMBERS(7, a, b, c, d, e, f, g)
KATARI_MEMBERS(8, a, b, c, d, e, f, g, h)
KATARI_MEMBERS(9, a, b, c, d, e, f, g, h, i)
KATARI_MEMBERS(10, a, b, c, d, e, f, g, h, i, j)
KATARI_MEMBERS(11, a, b, c, d, e, f, g, h, i, j, k)
KATARI_MEMBERS(12, a, b, c, d, e, f, g, h, i, j, k, l)
KATARI_MEMBERS(13, a, b, c, d, e, f, g, h, i, j, k, l, m)
KATARI_MEMBERS(14, a, b, c, d, e, f, g, h, i, j, k, l, m, n)
KATARI_MEMBERS(15, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o)
KATARI_MEMBERS(16, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p)
KATARI_MEMBERS(17, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q)
KATARI_MEMBERS(18, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r)
KATARI_MEMBERS(19, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s)
KATARI_MEMBERS(20, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t)
KATARI_MEMBERS(21, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u)
KATARI_MEMBERS(22, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v)
KATARI_MEMBERS(23, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w)
KATARI_MEMBERS(24, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x)
KATARI_MEMBERS(25, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y)
#undef KATARI_MEMBERS

}  // namespace detail

/// Calls `visit` with each member of `whole`, in order.
template <class Struct>
void for_each_member(Struct& whole, const auto& visit) {
    using Count = detail::MemberCount<detail::count_members<std::remove_const_t<Struct>>()>;
    std::apply([&](auto&... members) { (visit(members), ...); }, detail::tie_members(whole, Count()));
}

}  // namespace katari
