katari_module(game FOLDER . USES stage script sdl LIBRARIES nlohmann_json::nlohmann_json spdlog::spdlog)
