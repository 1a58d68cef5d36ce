#include "host/system_file.hpp"

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <utility>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace palestra::host {
namespace {

std::error_code error_unless(bool succeeded) {
  // To a user, a quota is a full disk.
  return {succeeded ? 0 : errno == EDQUOT ? ENOSPC : errno, std::generic_category()};
}

std::optional<FileIdentity> identity_if(bool found, const struct stat& status) {
  if (!found) return std::nullopt;
  return FileIdentity{static_cast<std::uint64_t>(status.st_dev), status.st_ino, status.st_nlink};
}

int descriptor(std::intptr_t handle) {
  return static_cast<int>(handle);
}

}  // namespace

std::optional<FileIdentity> identity_of(const std::string& path) {
  struct stat status {};
  return identity_if(stat(path.c_str(), &status) == 0, status);
}

std::error_code SystemFile::open(const std::string& path, Mode mode) {
  const int flags = mode == Mode::read ? O_RDONLY : mode == Mode::write ? O_RDWR : O_RDWR | O_CREAT;
  handle_ = ::open(path.c_str(), flags | O_CLOEXEC, 0666);
  return error_unless(handle_ >= 0);
}

std::error_code SystemFile::open_scratch() {
  std::string name = std::filesystem::temp_directory_path() / "palestra-XXXXXX";
  handle_ = mkostemp(name.data(), O_CLOEXEC);
  return error_unless(handle_ >= 0 && unlink(name.c_str()) == 0);
}

void SystemFile::close() {
  if (handle_ >= 0) ::close(descriptor(std::exchange(handle_, -1)));
}

std::error_code SystemFile::lock(bool wait) const {
  const std::error_code error = error_unless(flock(descriptor(handle_), LOCK_EX | (wait ? 0 : LOCK_NB)) == 0);
  const bool unsupported = error.value() == EOPNOTSUPP || error.value() == ENOSYS;
  return unsupported ? std::make_error_code(std::errc::no_lock_available) : error;
}

std::size_t SystemFile::read_at(std::int64_t place, std::span<char> bytes, std::error_code& error) const {
  ssize_t count = pread(descriptor(handle_), bytes.data(), bytes.size(), place);
  if (count < 0 && errno == ESPIPE) count = read(descriptor(handle_), bytes.data(), bytes.size());
  error = error_unless(count >= 0);
  return error ? 0 : count;
}

std::error_code SystemFile::write_at(std::int64_t place, std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t count = pwrite(descriptor(handle_), bytes.data(), bytes.size(), place);
    if (count < 0) return error_unless(false);
    bytes.remove_prefix(count);
    place += count;
  }
  return {};
}

std::int64_t SystemFile::size() const {
  return lseek(descriptor(handle_), 0, SEEK_END);
}

std::error_code SystemFile::cut_at(std::int64_t size) const {
  return error_unless(ftruncate(descriptor(handle_), size) == 0);
}

std::error_code SystemFile::sync() const {
  return error_unless(fsync(descriptor(handle_)) == 0);
}

std::optional<FileIdentity> SystemFile::identity() const {
  struct stat status {};
  return identity_if(fstat(descriptor(handle_), &status) == 0, status);
}

std::error_code rename_over(const std::string& from, const std::string& to) {
  return error_unless(std::rename(from.c_str(), to.c_str()) == 0);
}

void sync_folder_of(const std::string& path) {
  SystemFile folder;
  if (!folder.open(std::filesystem::absolute(path).parent_path(), SystemFile::Mode::read)) folder.sync();
}

std::string make_temporary_folder(std::string_view prefix, std::error_code& error) {
  std::string path = std::filesystem::temp_directory_path(error) / (std::string(prefix) + "XXXXXX");
  if (!error) error = error_unless(mkdtemp(path.data()) != nullptr);
  return path;
}

}  // namespace palestra::host
