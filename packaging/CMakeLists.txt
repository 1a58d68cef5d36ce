# What `cmake --install` adds to the core, and the packages that CPack makes of it all.

set(data ${CMAKE_INSTALL_DATADIR}/palestra)
set(site ${PROJECT_BINARY_DIR}/../site)

add_executable(write_music)
palestra_sources(write_music music)
target_link_libraries(write_music PRIVATE palestra_core)
add_custom_command(OUTPUT music/calm.wav COMMAND write_music music DEPENDS write_music COMMENT "Writing the music")

find_program(HELP2MAN help2man REQUIRED)
add_custom_command(OUTPUT man1/palestra.1
  COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/man-pages.sh ${HELP2MAN} ${CMAKE_RUNTIME_OUTPUT_DIRECTORY} man1
  DEPENDS palestra palestra-bridge man-pages.sh
  COMMENT "Writing the man pages")

add_custom_target(extras ALL DEPENDS music/calm.wav man1/palestra.1)
add_dependencies(product extras)

install(CODE "
  if(NOT EXISTS \"${site}/index.html\")
    message(FATAL_ERROR \"The page has not been built. Run ./run build first.\")
  endif()")
install(TARGETS palestra palestra-bridge)
install(DIRECTORY ${site} ${CMAKE_CURRENT_BINARY_DIR}/music DESTINATION ${data})
install(DIRECTORY ../docker/bots/ DESTINATION ${data}/starters REGEX "/(node_modules|dist|build|__pycache__)$" EXCLUDE)
install(DIRECTORY ../bridge/firmware ../scripts/league DESTINATION ${data} USE_SOURCE_PERMISSIONS)
install(DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/man1 TYPE MAN)
install(DIRECTORY ../docs ../examples DESTINATION ${data}/manual)
install(FILES ../README.md ../CONTRIBUTING.md ../LICENSE DESTINATION ${data}/manual)
install(FILES ../LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/palestra RENAME copyright)
install(FILES ${site}/licences.txt DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/palestra)
foreach(program palestra palestra-bridge)
  install(FILES completion/palestra.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions
    RENAME ${program})
endforeach()

# Only the zip takes this component: the page alone, for a static host.
install(DIRECTORY ${site}/ DESTINATION . COMPONENT page EXCLUDE_FROM_ALL)

set(CPACK_GENERATOR DEB TGZ ZIP)
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_SOURCE_DIR}/EachPackage.cmake)
set(CPACK_PACKAGE_NAME palestra)
string(TOLOWER palestra-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR} CPACK_PACKAGE_FILE_NAME)
set(CPACK_PACKAGE_CONTACT "The Palestra project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "host for Nibbles, DarwinBots and floor-pad contests")
set(CPACK_PACKAGE_DESCRIPTION "One static web page, a command-line referee, and a bridge to an Arduino.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS ca-certificates)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "nodejs, npm, libfmt-dev, nlohmann-json3-dev")
include(CPack)
