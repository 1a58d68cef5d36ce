# The sketch as an image for the Uno, without the Arduino IDE. It is a project of its own because it needs
# another compiler:  cmake -S bridge/firmware -B build/firmware && cmake --build build/firmware
cmake_minimum_required(VERSION 3.22)

set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR avr)
set(CMAKE_C_COMPILER avr-gcc)
set(CMAKE_CXX_COMPILER avr-g++)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
# Flags in the environment are meant for the host's compiler.
foreach(variable CFLAGS CXXFLAGS LDFLAGS)
  unset(ENV{${variable}})
endforeach()
project(PalestraFirmware LANGUAGES C CXX)

set(ARDUINO_AVR_DIR /usr/share/arduino/hardware/arduino/avr CACHE PATH "The Arduino AVR core")
if(NOT EXISTS ${ARDUINO_AVR_DIR}/cores/arduino/Arduino.h)
  message(FATAL_ERROR "No Arduino core in ${ARDUINO_AVR_DIR}. Install arduino-core-avr, or set ARDUINO_AVR_DIR.")
endif()

add_compile_options(-mmcu=atmega328p -Os -ffunction-sections -fdata-sections
  "$<$<COMPILE_LANGUAGE:CXX>:-std=gnu++11;-fno-exceptions;-fno-threadsafe-statics>")
add_compile_definitions(F_CPU=16000000L ARDUINO=10807 ARDUINO_AVR_UNO ARDUINO_ARCH_AVR)
add_link_options(-mmcu=atmega328p -Wl,--gc-sections)

# Only the parts of the core that the sketch uses.
set(core main.cpp hooks.c wiring.c wiring_analog.c wiring_digital.c abi.cpp HardwareSerial.cpp HardwareSerial0.cpp
  Print.cpp)
list(TRANSFORM core PREPEND ${ARDUINO_AVR_DIR}/cores/arduino/)
add_library(arduino STATIC ${core})
target_include_directories(arduino PUBLIC
  ${ARDUINO_AVR_DIR}/cores/arduino ${ARDUINO_AVR_DIR}/variants/standard)

add_executable(pads pads/pads.ino)
set_source_files_properties(pads/pads.ino PROPERTIES LANGUAGE CXX COMPILE_OPTIONS "-Wall;-Wextra")
set_target_properties(pads PROPERTIES SUFFIX .elf)
target_link_libraries(pads PRIVATE arduino)
add_custom_command(TARGET pads POST_BUILD BYPRODUCTS pads.hex
  COMMAND ${CMAKE_OBJCOPY} -O ihex -R .eeprom pads.elf pads.hex)
