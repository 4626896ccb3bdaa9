katari_module(store USES stage sdl LIBRARIES nlohmann_json::nlohmann_json spdlog::spdlog)
katari_module(game FOLDER . USES store menu LIBRARIES nlohmann_json::nlohmann_json spdlog::spdlog)
