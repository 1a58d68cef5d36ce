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

set(sdl_folders . atomic audio audio/disk audio/dummy audio/emscripten cpuinfo events file
  filesystem/emscripten haptic haptic/dummy hidapi joystick joystick/emscripten loadso/dlopen locale
  locale/emscripten misc misc/emscripten power power/emscripten render render/opengles2 render/software sensor
  sensor/dummy stdlib thread thread/generic timer timer/unix video video/emscripten video/yuv2rgb)
list(TRANSFORM sdl_folders REPLACE "(.+)" "${sdl_SOURCE_DIR}/src/\\1/*.c")
file(GLOB sdl_sources ${sdl_folders})
add_library(page_sdl STATIC ${sdl_sources})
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

set_target_properties(page_sdl page_imgui PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
