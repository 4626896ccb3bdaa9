#include "fuzz.hpp"

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    try {
        katari::fuzz({bytes, size});
    } catch (const katari::Error&) {
        return 0;
    }
    return 0;
}
