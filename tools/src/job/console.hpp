#pragma once

namespace katari {

/// Makes Windows pass bytes through the standard streams unchanged, and show them as UTF-8 with colours.
void prepare_console();

}  // namespace katari
