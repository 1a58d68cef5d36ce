# The target `zip` packs the programs with the page, which must have been built, and all else that they need.

set(name palestra-${PROJECT_VERSION}-windows-x86_64)
set(folder ${CMAKE_CURRENT_BINARY_DIR}/${name})
set(packages ${PROJECT_SOURCE_DIR}/build/packages)
set(copy ${CMAKE_COMMAND} -E copy)
set(copy_folder ${CMAKE_COMMAND} -E copy_directory)

add_custom_target(zip
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${folder}
  COMMAND ${copy_folder} ${PROJECT_BINARY_DIR}/../site ${folder}/site
  COMMAND ${copy_folder} ${PROJECT_SOURCE_DIR}/docs ${folder}/docs
  COMMAND ${copy_folder} ${PROJECT_SOURCE_DIR}/bridge/firmware ${folder}/firmware
  COMMAND ${copy_folder} ${PROJECT_SOURCE_DIR}/web/bots ${folder}/bots
  COMMAND ${copy} $<TARGET_FILE:palestra> $<TARGET_FILE:palestra-bridge> $<TARGET_FILE:qrencode>
    $<TARGET_FILE:serialport> ${CMAKE_CURRENT_SOURCE_DIR}/terminal.cmd ${PROJECT_SOURCE_DIR}/README.md ${folder}
  COMMAND ${CMAKE_STRIP} ${folder}/palestra.exe ${folder}/palestra-bridge.exe
  COMMAND ${copy} ${folder}/site/licences.txt ${folder}/licences/palestra.txt
  COMMAND ${copy} ${openssl}/LICENSE.txt ${folder}/licences/openssl.txt
  COMMAND ${copy} ${libsdl2-mixer}/LICENSE.txt ${folder}/licences/sdl2-mixer.txt
  COMMAND ${copy} ${libserialport}/COPYING ${folder}/licences/libserialport.txt
  COMMAND ${copy} ${qrencode}/COPYING ${folder}/licences/libqrencode.txt
  COMMAND ${copy} /usr/share/doc/libz-mingw-w64-dev/copyright ${folder}/licences/zlib.txt
  COMMAND ${copy} /usr/share/doc/mingw-w64-common/copyright ${folder}/licences/mingw-w64.txt
  COMMAND ${CMAKE_COMMAND} -E make_directory ${packages}
  COMMAND ${CMAKE_COMMAND} -E tar cf ${packages}/${name}.zip --format=zip ${name}
  DEPENDS product
  COMMENT "Packing for Windows")
