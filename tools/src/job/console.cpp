#include "job/console.hpp"

#ifdef _WIN32
#include <array>
#include <cstdio>
#include <iostream>
#include <string>

#include <fcntl.h>
#include <io.h>
#include <windows.h>
#endif

namespace katari {

#ifdef _WIN32

namespace {

std::string narrow_to_utf8(std::wstring_view wide) {
    const int units = static_cast<int>(wide.size());
    const int bytes = WideCharToMultiByte(CP_UTF8, 0, wide.data(), units, nullptr, 0, nullptr, nullptr);
    std::string text(bytes, '\0');
    WideCharToMultiByte(CP_UTF8, 0, wide.data(), units, text.data(), bytes, nullptr, nullptr);
    return text;
}

/// Reads a console as UTF-16, and passes it on as UTF-8. When it is read as bytes, the console of Windows 10 turns
/// every character beyond ASCII into a zero.
class ConsoleInputBuffer : public std::streambuf {
    int_type underflow() override {
        constexpr wchar_t control_z = 0x1A;  // How a user of Windows ends the input.
        std::wstring wide = read_line();
        if (wide.empty() || wide.front() == control_z) return traits_type::eof();
        if (wide.ends_with(L"\r\n")) wide.erase(wide.size() - 2, 1);
        line_ = narrow_to_utf8(wide);
        setg(line_.data(), line_.data(), line_.data() + line_.size());
        return traits_type::to_int_type(line_.front());
    }

    /// A whole line, so that no surrogate pair is split. It is empty once nothing more can be read.
    static std::wstring read_line() {
        std::wstring line;
        std::array<wchar_t, 256> chunk{};
        while (!line.ends_with(L'\n')) {
            DWORD length = 0;
            const HANDLE console = GetStdHandle(STD_INPUT_HANDLE);
            if (ReadConsoleW(console, chunk.data(), DWORD{chunk.size()}, &length, nullptr) == 0 || length == 0) break;
            line.append(chunk.data(), length);
        }
        return line;
    }

    std::string line_;
};

}  // namespace

void prepare_console() {
    for (std::FILE* stream : {stdin, stdout}) _setmode(_fileno(stream), _O_BINARY);
    DWORD mode = 0;
    // A pipe or a file has no console mode.
    if (GetConsoleMode(GetStdHandle(STD_INPUT_HANDLE), &mode) != 0) {
        static ConsoleInputBuffer input;
        std::cin.rdbuf(&input);
    }
    SetConsoleOutputCP(CP_UTF8);
    const HANDLE output = GetStdHandle(STD_OUTPUT_HANDLE);
    if (GetConsoleMode(output, &mode) != 0) SetConsoleMode(output, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

#else

void prepare_console() {}

#endif

}  // namespace katari
