// Our paths are UTF-8, and so is what std::filesystem gives back. But MinGW's library reads a narrow path
// with mbrtowc, in a C locale that cannot be set to UTF-8. So the linker sends those calls here.
#include <algorithm>
#include <bit>
#include <cwchar>

#include "host/windows/api.hpp"

extern "C" std::size_t __wrap_mbrtowc(wchar_t* unit, const char* bytes, std::size_t size,
                                      std::mbstate_t* state) {
  if (*state != 0) {
    *unit = static_cast<wchar_t>(*state);
    *state = 0;
    return 1;
  }
  const int length = std::max(1, std::countl_one(static_cast<unsigned char>(bytes[0])));
  wchar_t units[2] = {};
  const int count = size < static_cast<std::size_t>(length)
                        ? 0
                        : MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, bytes, length, units, 2);
  *unit = count == 0 ? L'\uFFFD' : units[0];
  // The second half of a surrogate pair waits in the state, and is given for the last byte.
  *state = units[1];
  return count == 0 ? 1 : static_cast<std::size_t>(length - (count - 1));
}
