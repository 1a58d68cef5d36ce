#pragma once

#include <memory>
#include <string>
#include <system_error>

// It must come before windows.h.
#include <windows.h>
#include <winsock2.h>

// Windows' own functions. Our manifest makes UTF-8 the code page, so those that take `char` take our strings.
namespace palestra::host {

inline std::error_code error_unless(bool succeeded) {
  return {succeeded ? 0 : static_cast<int>(GetLastError()), std::system_category()};
}

struct HandleCloser {
  void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

constexpr DWORD share_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

}  // namespace palestra::host
