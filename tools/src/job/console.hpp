#pragma once

namespace katari {

/// On Windows, makes a console show UTF-8 and colours, makes `std::cin` read UTF-8 from it, and lets bytes through
/// pipes unchanged. Elsewhere it does nothing.
void prepare_console();

}  // namespace katari
