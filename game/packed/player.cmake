# The program that `katari pack` hands to players. It is installed as the component `runtime`.
if(EMSCRIPTEN)
  add_executable(player packed/web/main.cpp)
  target_link_options(player PRIVATE --no-entry -lidbfs.js -sMODULARIZE -sEXPORT_NAME=createPlayer -sENVIRONMENT=web
    -sFORCE_FILESYSTEM -sEXPORTED_RUNTIME_METHODS=FS,ccall)
  install(FILES packed/web/index.html packed/web/page.js $<TARGET_FILE_DIR:player>/player.wasm DESTINATION . COMPONENT runtime EXCLUDE_FROM_ALL)
else()
  add_executable(player WIN32 packed/desktop/main.cpp)
  target_link_libraries(player PRIVATE CLI11::CLI11)
  katari_program(player)
endif()
target_link_libraries(player PRIVATE katari_packed katari_options spdlog::spdlog)
install(TARGETS player DESTINATION . COMPONENT runtime EXCLUDE_FROM_ALL)
