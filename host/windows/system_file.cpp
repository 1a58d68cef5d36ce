#include "host/system_file.hpp"

#include <filesystem>
#include <random>
#include <utility>

#include <fmt/core.h>

#include "host/windows/api.hpp"

namespace palestra::host {
namespace {

/// Windows' locks keep readers out, so ours is on a byte that no file reaches.
constexpr std::int64_t locked_byte = std::int64_t{1} << 62;

HANDLE as_handle(std::intptr_t handle) {
  return reinterpret_cast<HANDLE>(handle);
}

OVERLAPPED at_place(std::int64_t place) {
  OVERLAPPED position{};
  position.Offset = static_cast<DWORD>(place);
  position.OffsetHigh = static_cast<DWORD>(place >> 32);
  return position;
}

std::optional<FileIdentity> identity_of_handle(HANDLE file) {
  BY_HANDLE_FILE_INFORMATION about{};
  if (!GetFileInformationByHandle(file, &about)) return std::nullopt;
  return FileIdentity{about.dwVolumeSerialNumber,
                      std::uint64_t{about.nFileIndexHigh} << 32 | about.nFileIndexLow, about.nNumberOfLinks};
}

std::string temporary_name(std::string_view prefix) {
  return (std::filesystem::temp_directory_path() / fmt::format("{}{:08x}", prefix, std::random_device()()))
      .string();
}

}  // namespace

std::optional<FileIdentity> identity_of(const std::string& path) {
  const Handle file(CreateFileA(path.c_str(), 0, share_all, nullptr, OPEN_EXISTING, 0, nullptr));
  return identity_of_handle(file.get());
}

std::error_code SystemFile::open(const std::string& path, Mode mode) {
  handle_ = reinterpret_cast<std::intptr_t>(
      CreateFileA(path.c_str(), GENERIC_READ | (mode == Mode::read ? 0 : GENERIC_WRITE), share_all, nullptr,
                  mode == Mode::write_or_create ? OPEN_ALWAYS : OPEN_EXISTING, 0, nullptr));
  return error_unless(handle_ != -1);
}

std::error_code SystemFile::open_scratch() {
  handle_ = reinterpret_cast<std::intptr_t>(CreateFileA(temporary_name("palestra-").c_str(),
                                                        GENERIC_READ | GENERIC_WRITE, 0, nullptr, CREATE_NEW,
                                                        FILE_FLAG_DELETE_ON_CLOSE, nullptr));
  return error_unless(handle_ != -1);
}

void SystemFile::close() {
  if (handle_ != -1) CloseHandle(as_handle(std::exchange(handle_, -1)));
}

std::error_code SystemFile::lock(bool wait) const {
  OVERLAPPED position = at_place(locked_byte);
  const DWORD flags = LOCKFILE_EXCLUSIVE_LOCK | (wait ? 0 : LOCKFILE_FAIL_IMMEDIATELY);
  if (LockFileEx(as_handle(handle_), flags, 0, 1, 0, &position)) return {};
  return std::make_error_code(GetLastError() == ERROR_LOCK_VIOLATION ? std::errc::operation_would_block
                                                                     : std::errc::no_lock_available);
}

std::size_t SystemFile::read_at(std::int64_t place, std::span<char> bytes, std::error_code& error) const {
  OVERLAPPED position = at_place(place);
  DWORD count = 0;
  const bool read =
      ReadFile(as_handle(handle_), bytes.data(), static_cast<DWORD>(bytes.size()), &count, &position);
  error = error_unless(read || GetLastError() == ERROR_HANDLE_EOF || GetLastError() == ERROR_BROKEN_PIPE);
  return count;
}

std::error_code SystemFile::write_at(std::int64_t place, std::string_view bytes) const {
  OVERLAPPED position = at_place(place);
  DWORD count = 0;
  if (!WriteFile(as_handle(handle_), bytes.data(), static_cast<DWORD>(bytes.size()), &count, &position))
    return error_unless(false);
  return count == bytes.size() ? std::error_code() : std::make_error_code(std::errc::no_space_on_device);
}

std::int64_t SystemFile::size() const {
  LARGE_INTEGER size{};
  return GetFileSizeEx(as_handle(handle_), &size) ? size.QuadPart : -1;
}

std::error_code SystemFile::cut_at(std::int64_t size) const {
  FILE_END_OF_FILE_INFO end{};
  end.EndOfFile.QuadPart = size;
  return error_unless(SetFileInformationByHandle(as_handle(handle_), FileEndOfFileInfo, &end, sizeof end));
}

std::error_code SystemFile::sync() const {
  return error_unless(FlushFileBuffers(as_handle(handle_)));
}

std::optional<FileIdentity> SystemFile::identity() const {
  return identity_of_handle(as_handle(handle_));
}

std::error_code rename_over(const std::string& from, const std::string& to) {
  return error_unless(
      MoveFileExA(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH));
}

// NTFS keeps a journal of its own for names.
void sync_folder_of(const std::string& /*path*/) {}

std::string make_temporary_folder(std::string_view prefix, std::error_code& error) {
  std::string path = temporary_name(prefix);
  error = error_unless(CreateDirectoryA(path.c_str(), nullptr));
  return path;
}

}  // namespace palestra::host
