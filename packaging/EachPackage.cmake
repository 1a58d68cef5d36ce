# CPack reads this once for each kind of package.
if(CPACK_GENERATOR STREQUAL ZIP)
  list(GET CPACK_INSTALL_CMAKE_PROJECTS 0 build_folder)
  set(CPACK_INSTALL_CMAKE_PROJECTS ${build_folder} Palestra page /)
  set(CPACK_PACKAGE_FILE_NAME palestra-${CPACK_PACKAGE_VERSION}-page)
endif()
