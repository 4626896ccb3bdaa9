# The program that `katari pack` hands to players. It is installed as the component `runtime`.
if(EMSCRIPTEN)
  add_executable(player web/main.cpp web/browser_storage.cpp)
  # EM_ASM names its arguments $0, $1 and so on.
  target_compile_options(katari_options INTERFACE -Wno-dollar-in-identifier-extension -Wno-variadic-macro-arguments-omitted)
  target_link_options(player PRIVATE --no-entry -sMODULARIZE -sEXPORT_NAME=createPlayer -sENVIRONMENT=web
    -sFORCE_FILESYSTEM -sEXPORTED_RUNTIME_METHODS=FS,ccall)
  install(FILES web/index.html web/page.js web/storage.js $<TARGET_FILE_DIR:player>/player.wasm DESTINATION . COMPONENT runtime EXCLUDE_FROM_ALL)
else()
  add_executable(player WIN32 desktop/main.cpp)
  target_link_libraries(player PRIVATE CLI11::CLI11)
  katari_program(player)
endif()
target_link_libraries(player PRIVATE katari_packed katari_window katari_options spdlog::spdlog)
install(TARGETS player DESTINATION . COMPONENT runtime EXCLUDE_FROM_ALL)
