# The core as a package, for find_package(Palestra).
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Palestra)
install(TARGETS palestra_core EXPORT Palestra INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/palestra)
install(DIRECTORY core DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/palestra FILES_MATCHING PATTERN *.hpp PATTERN *.h)
install(EXPORT Palestra NAMESPACE Palestra:: FILE PalestraTargets.cmake DESTINATION ${package_folder})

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
