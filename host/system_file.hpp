#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <system_error>

// What a journal needs of files, and the standard library lacks. host/posix and host/windows each define it.
namespace palestra::host {

/// Which file a name or a handle leads to.
struct FileIdentity {
  std::uint64_t device = 0;
  std::uint64_t index = 0;
  /// How many names it has.
  std::uint64_t links = 0;

  bool same_file(const FileIdentity& other) const { return device == other.device && index == other.index; }
};

std::optional<FileIdentity> identity_of(const std::string& path);

/// An open file, which others may still read, rename and remove.
class SystemFile {
 public:
  enum class Mode { read, write, write_or_create };

  SystemFile() = default;
  SystemFile(const SystemFile&) = delete;
  SystemFile& operator=(const SystemFile&) = delete;
  ~SystemFile() { close(); }

  std::error_code open(const std::string& path, Mode mode);
  /// A new file that goes when it is closed.
  std::error_code open_scratch();
  void close();
  void swap(SystemFile& other) noexcept { std::swap(handle_, other.handle_); }

  /// The lock lasts until the file is closed, and does not hinder readers. Without `wait`, a lock that
  /// another holds gives operation_would_block. A file system with no locks gives no_lock_available.
  std::error_code lock(bool wait) const;

  /// Gives how many bytes it read. It may run beside a write. A pipe has no places, and is read in order.
  std::size_t read_at(std::int64_t place, std::span<char> bytes, std::error_code& error) const;
  std::error_code write_at(std::int64_t place, std::string_view bytes) const;
  std::int64_t size() const;
  std::error_code cut_at(std::int64_t size) const;
  /// Returns once what was written would outlast a power cut.
  std::error_code sync() const;
  std::optional<FileIdentity> identity() const;

 private:
  std::intptr_t handle_ = -1;
};

/// Renames a file in one step, in the place of any that has the new name.
std::error_code rename_over(const std::string& from, const std::string& to);

/// A new name is safe from a power cut only once its folder is.
void sync_folder_of(const std::string& path);

/// Makes a new folder in the temporary one, for this user alone, and gives its path.
std::string make_temporary_folder(std::string_view prefix, std::error_code& error);

}  // namespace palestra::host
