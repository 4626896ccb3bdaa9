# A pack mirrors the structs in these sources, and numbers things by their tables. So its format is their hash, and no
# edit can leave a player that misreads a pack from another build.
set(engine ${PROJECT_SOURCE_DIR}/engine)
file(GLOB archived CONFIGURE_DEPENDS
  ${engine}/compiled/*.?pp ${engine}/expr/*.?pp ${engine}/markup/*.hpp ${engine}/markup/vocabulary.cpp ${engine}/theme/*.?pp
  ${engine}/story/step_queries.cpp ${engine}/story/passages.cpp ${engine}/story/translation.cpp
  ${PROJECT_SOURCE_DIR}/game/packed/manifest.hpp)
foreach(header base/color base/cue base/diagnostic base/geometry base/numerals sound/tone story/scene_list story/scenery story/steps story/story
    story/outline story/passages story/translation text/font text/packed_fonts)
  list(APPEND archived ${engine}/${header}.hpp)
endforeach()
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${archived})

set(hash "")
foreach(file ${archived})
  file(READ ${file} text)
  string(REPLACE "\r" "" text "${text}")
  string(SHA1 hash "${hash}${text}")
endforeach()
string(SUBSTRING ${hash} 0 12 hash)
set(pack_format ${PROJECT_VERSION}-${hash})
target_compile_definitions(katari_compiled PRIVATE KATARI_PACK_FORMAT="${pack_format}")

# `katari pack` reads this from a runtime, and refuses one that could not open what it writes.
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/pack-format.txt CONTENT "${pack_format}\n" NEWLINE_STYLE UNIX)
install(FILES ${PROJECT_BINARY_DIR}/pack-format.txt DESTINATION . COMPONENT runtime EXCLUDE_FROM_ALL)
