#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace katari {

/// Another program, which is fed bytes. No shell is involved, so a file's name is only ever a name.
/// Each function throws `Error`.
class Child {
public:
    /// `words` start with the program's name. `if_missing` is the message for when it is not on the PATH.
    Child(std::vector<std::string> words, const std::string& if_missing);
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    /// Stops it, unless it has finished.
    ~Child();

    void feed(std::span<const std::byte> bytes) const;
    /// Ends its input, and waits for it to succeed.
    void finish();

private:
    /// Gives whether it succeeded.
    bool close_and_wait();

    std::string failure_;
    int input_ = -1;
    std::intptr_t process_ = 0;
};

}  // namespace katari
