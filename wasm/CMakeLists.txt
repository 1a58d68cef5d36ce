include(${PROJECT_SOURCE_DIR}/cmake/PageLibraries.cmake)

# One module serves the page and its Workers, so the core is downloaded once.
add_executable(palestra_page)
palestra_sources(palestra_page .)
target_link_libraries(palestra_page PRIVATE palestra_core page_imgui)
# Drawing is not where the time goes, and the download should be small. The games keep their -O3.
target_compile_options(palestra_page PRIVATE -Oz)
target_link_options(palestra_page PRIVATE
  --no-entry -sMODULARIZE=1 -sEXPORT_NAME=createPalestra -sENVIRONMENT=web,worker -sFILESYSTEM=0
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sEXPORTED_FUNCTIONS=_malloc,_free
  $<$<VERSION_GREATER_EQUAL:${EMSCRIPTEN_VERSION},4>:-sEXPORTED_RUNTIME_METHODS=HEAPU8>
  # Binaryen's full passes take long; PALESTRA_QUICK_LINK skips them while working on the page.
  $<IF:$<BOOL:${PALESTRA_QUICK_LINK}>,-O0\;-sASSERTIONS=0,-O2>)

find_path(PALESTRA_FONT_DIR Inter-Regular.otf REQUIRED NO_CMAKE_FIND_ROOT_PATH
  PATHS /usr/share/fonts/opentype/inter /usr/share/fonts/inter /usr/share/fonts/rsms-inter-fonts
        /usr/share/fonts/OTF /Library/Fonts $ENV{HOME}/Library/Fonts)

set(site ${PROJECT_BINARY_DIR}/../site)
file(GLOB_RECURSE site_inputs CONFIGURE_DEPENDS js/*.js strings/*.tsv ${PROJECT_SOURCE_DIR}/web/*)
add_custom_command(OUTPUT ${site}/index.html
  COMMAND node ${PROJECT_SOURCE_DIR}/cmake/pack-site.mjs $<TARGET_FILE:palestra_page> ${PALESTRA_FONT_DIR} ${site}
    ${sdl_SOURCE_DIR} ${imgui_SOURCE_DIR} ${EMSCRIPTEN_ROOT_PATH}
  DEPENDS palestra_page ${site_inputs} ${PROJECT_SOURCE_DIR}/cmake/pack-site.mjs ${PROJECT_SOURCE_DIR}/cmake/licences.mjs
  COMMENT "Packing the page")
add_custom_target(site ALL DEPENDS ${site}/index.html)
add_dependencies(product site)
