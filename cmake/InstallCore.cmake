# The core as a package, for find_package(Palestra).
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Palestra)
install(TARGETS palestra_core EXPORT Palestra INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/palestra)
install(EXPORT Palestra NAMESPACE Palestra:: FILE PalestraTargets.cmake DESTINATION ${package_folder})

# An installed header is a promise for every later release, so each is listed by name.
set(headers ${CMAKE_INSTALL_INCLUDEDIR}/palestra)
function(palestra_install_headers folder)
  list(TRANSFORM ARGN REPLACE "(.+)" "core/${folder}/\\1.hpp" OUTPUT_VARIABLE paths)
  install(FILES ${paths} DESTINATION ${headers}/core/${folder})
endfunction()
palestra_install_headers(common error hash json maths message random settings text)
palestra_install_headers(darwin costs ecology float_maths geometry ledger lint match replay rules scenario trials)
palestra_install_headers(darwin/dna compiler dna genome heredity instruction machine memory mutation operators parser statements
  sysvars words)
palestra_install_headers(darwin/world bot cycle eyes grid kernels simd tariff tuned world)
palestra_install_headers(games darwin entrants game jobs nibbles nibbles_record protocol series)
palestra_install_headers(league comparison dispatcher draw entrant journal league lines match measurement pairing parts ratings report
  schedule seeding settings standings tally tuner)
palestra_install_headers(net call endpoints url)
palestra_install_headers(nibbles board builtins checkup endpoints game geometry protocol referee replay rules score starts
  steering territory)
palestra_install_headers(nibbles/champion chambers position search terrain)
palestra_install_headers(pads board_link game pad protocol tally top_ten)
palestra_install_headers(pads/music synth tracks)
install(FILES core/pads/light_curves.h DESTINATION ${headers}/core/pads)
install(DIRECTORY compat/core DESTINATION ${headers})
install(FILES compat/names.hpp DESTINATION ${headers}/compat)

file(CONFIGURE OUTPUT PalestraConfig.cmake @ONLY CONTENT [[
include(CMakeFindDependencyMacro)
find_dependency(fmt)
find_dependency(nlohmann_json)
include(${CMAKE_CURRENT_LIST_DIR}/PalestraTargets.cmake)
]])
# A program written against one release keeps working with every later one.
write_basic_package_version_file(PalestraConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/PalestraConfig.cmake ${PROJECT_BINARY_DIR}/PalestraConfigVersion.cmake
  DESTINATION ${package_folder})
