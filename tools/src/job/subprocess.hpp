#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace katari {

/// Another program, with a pipe to its standard input. No shell is involved, so arguments need no escaping.
/// Each function throws `Error`.
class Subprocess {
public:
    /// `arguments` start with the program's name. `if_missing` is the message for when it is not on the PATH.
    Subprocess(std::vector<std::string> arguments, const std::string& if_missing);
    Subprocess(const Subprocess&) = delete;
    Subprocess& operator=(const Subprocess&) = delete;
    /// Kills the program, unless `finish` was called.
    ~Subprocess();

    void write(std::span<const std::byte> bytes) const;
    /// Closes its input and waits for it to exit. It throws unless the status is zero. No call may follow.
    void finish();

private:
    /// Returns whether it exited with status zero.
    bool close_and_wait();

    std::string failure_message_;
    int input_ = -1;
    std::intptr_t process_ = 0;
};

}  // namespace katari
