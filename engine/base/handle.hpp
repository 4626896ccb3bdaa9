#pragma once

#include <memory>

namespace katari {

template <auto Release>
struct Releaser {
    void operator()(auto* resource) const { Release(resource); }
};

/// Owns a C library's resource, and frees it with `Release`.
template <class Resource, auto Release>
using Handle = std::unique_ptr<Resource, Releaser<Release>>;

}  // namespace katari
