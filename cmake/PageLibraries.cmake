# SDL2 and Dear ImGui, compiled to WebAssembly. On Debian, ./run puts its source packages in build/sources;
# without them the same releases come from upstream.
include(FetchContent)
if(POLICY CMP0135)
  cmake_policy(SET CMP0135 NEW)
endif()

set(PALESTRA_SOURCES_DIR ${PROJECT_SOURCE_DIR}/build/sources CACHE PATH "Where Debian's source archives are")

macro(palestra_fetch name archive sha256 repository commit)
  if(EXISTS ${PALESTRA_SOURCES_DIR}/${archive})
    set(origin URL ${PALESTRA_SOURCES_DIR}/${archive} URL_HASH SHA256=${sha256})
  else()
    set(origin GIT_REPOSITORY ${repository} GIT_TAG ${commit})
  endif()
  # SDL's own CMake takes minutes to configure under Emscripten, so point at a folder that has none.
  FetchContent_Declare(${name} ${origin} SOURCE_SUBDIR none UPDATE_DISCONNECTED ON)
  FetchContent_MakeAvailable(${name})
endmacro()

palestra_fetch(sdl libsdl2_2.32.4+dfsg.orig.tar.gz
  d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277
  https://github.com/libsdl-org/SDL.git 2359383fc187386204c3bb22de89655a494cd128)
palestra_fetch(imgui imgui_1.90.1+ds.orig.tar.xz
  ecce377df0f90b292f15dcbd83d438bddc162b2388c881132bde18c787572a1c
  https://github.com/ocornut/imgui.git d6cb3c923d28dcebb2d8d9605ccc7229ccef19eb)

# Only what the page links. Starting the compiler takes longer than most of these files, so they go in groups.
add_library(page_sdl STATIC)
function(palestra_sdl_group group)
  list(TRANSFORM ARGN REPLACE "(.+)" "${sdl_SOURCE_DIR}/src/\\1.c" OUTPUT_VARIABLE patterns)
  file(GLOB sources ${patterns})
  target_sources(page_sdl PRIVATE ${sources})
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
endfunction()
palestra_sdl_group(base * atomic/* cpuinfo/* file/* loadso/dlopen/* timer/* timer/unix/* thread/* thread/generic/*)
palestra_sdl_group(stdlib stdlib/SDL_crc16 stdlib/SDL_getenv stdlib/SDL_malloc stdlib/SDL_qsort stdlib/SDL_stdlib
  stdlib/SDL_string)
palestra_sdl_group(audio audio/SDL_audio audio/*cvt audio/SDL_mixer audio/emscripten/*)
palestra_sdl_group(disk_audio audio/disk/*)
palestra_sdl_group(dummy_audio audio/dummy/*)
palestra_sdl_group(events events/SDL_*)
palestra_sdl_group(devices joystick/SDL_joystick joystick/controller_type joystick/emscripten/* sensor/* sensor/dummy/*)
palestra_sdl_group(controllers joystick/SDL_gamecontroller)
palestra_sdl_group(steam joystick/SDL_steam*)
palestra_sdl_group(surfaces video/SDL_blit video/SDL_blit_copy video/SDL_blit_slow video/SDL_fillrect video/SDL_pixels
  video/SDL_rect video/SDL_stretch video/SDL_surface render/SDL_render)
palestra_sdl_group(video video/SDL_clipboard video/SDL_egl video/SDL_video video/emscripten/*)
target_include_directories(page_sdl SYSTEM PUBLIC ${sdl_SOURCE_DIR}/include)
# The page draws through OpenGL alone, so SDL's software blitters would only add to the download.
target_compile_definitions(page_sdl PRIVATE SDL_LEAN_AND_MEAN=1 SDL_RENDER_DISABLED=1)
target_compile_options(page_sdl PRIVATE -Os -w $<$<VERSION_LESS:${EMSCRIPTEN_VERSION},3.1.26>:-DEM_JS_DEPS\(a,b\)=>)

add_library(page_imgui STATIC
  ${imgui_SOURCE_DIR}/imgui.cpp ${imgui_SOURCE_DIR}/imgui_draw.cpp ${imgui_SOURCE_DIR}/imgui_tables.cpp
  ${imgui_SOURCE_DIR}/imgui_widgets.cpp ${imgui_SOURCE_DIR}/backends/imgui_impl_sdl2.cpp
  ${imgui_SOURCE_DIR}/backends/imgui_impl_opengl3.cpp)
target_include_directories(page_imgui SYSTEM PUBLIC ${imgui_SOURCE_DIR} ${imgui_SOURCE_DIR}/backends)
target_compile_definitions(page_imgui PUBLIC
  IMGUI_IMPL_OPENGL_ES3 IMGUI_DEFINE_MATH_OPERATORS IMGUI_DISABLE_DEBUG_TOOLS IMGUI_DISABLE_FILE_FUNCTIONS
  IMGUI_DISABLE_OBSOLETE_FUNCTIONS
  # A full 200 x 200 board needs more than 65,536 vertices.
  ImDrawIdx=unsigned)
target_compile_options(page_imgui PRIVATE -O2 -w)
target_compile_features(page_imgui PRIVATE cxx_std_20)
target_link_libraries(page_imgui PUBLIC page_sdl)

set_target_properties(page_sdl PROPERTIES UNITY_BUILD_MODE GROUP EXPORT_COMPILE_COMMANDS OFF)
set_target_properties(page_imgui PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
