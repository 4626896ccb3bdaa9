#pragma once

namespace katari {

[[noreturn]] void fail_requirement(const char* condition, const char* file, int line);

}  // namespace katari

/// Asserts a precondition, in every build. A failure is a bug in Katari, never bad input. It throws
/// `std::logic_error` where `assert` would abort, so that a host survives it.
#define KATARI_REQUIRE(condition) \
    ((condition) ? static_cast<void>(0) : ::katari::fail_requirement(#condition, __FILE_NAME__, __LINE__))
