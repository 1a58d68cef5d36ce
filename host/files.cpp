#include "host/files.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <memory>

#include <fmt/core.h>

#include "core/common/error.hpp"
#include "core/common/text.hpp"
#include "core/league/journal.hpp"
#include "host/process.hpp"
#include "host/system_file.hpp"

namespace palestra::host {
namespace {

struct FileCloser {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, FileCloser>;

[[noreturn]] void fail_to_write(const std::string& path,
                                std::error_code error = {errno, std::generic_category()}) {
  throw InputError(fmt::format("{}: cannot be written: {}. Check the folder, its permissions and free space.",
                               path, error.message()));
}

/// A device or pipe must be written to, not replaced. So must /dev/stdout, whatever it leads to.
bool is_replaceable(const std::string& path) {
  std::error_code absent;
  const std::filesystem::file_status status = std::filesystem::status(path, absent);
  const bool stream = path.starts_with("/dev/std") || path.starts_with("/dev/fd/");
  return !stream && (!std::filesystem::exists(status) || std::filesystem::is_regular_file(status));
}

/// Empty unless it is a regular file.
std::string start_of(const std::string& path) {
  std::error_code absent;
  if (!std::filesystem::is_regular_file(path, absent)) return "";
  std::string start(4096, '\0');
  std::ifstream file(path, std::ios::binary);
  start.resize(file.read(start.data(), static_cast<std::streamsize>(start.size())).gcount());
  return start;
}

void refuse_another_kind(const std::string& path, FileKind kind) {
  std::string start = is_replaceable(path) ? start_of(path) : "";
  if (start.empty()) return;
  if (league::looks_like_a_journal(start)) {
    throw InputError(
        fmt::format("{}: it exists already, and holds a league's results. Choose another name.", path));
  }
  // Without its zeros, UTF-16 can be searched too.
  std::erase(start, '\0');
  if (!kind.mark.empty() && start.find(kind.mark) != std::string::npos) return;
  throw InputError(fmt::format("{}: it exists already{}{}. Choose another name, or remove it.", path,
                               kind.name.empty() ? "" : ", and is not ", kind.name));
}

}  // namespace

std::string read_file(const std::string& path, std::size_t max_bytes) {
  const OpenFile file(std::fopen(path.c_str(), "rb"));
  std::string bytes;
  std::array<char, 1 << 16> block{};
  while (file && std::feof(file.get()) == 0 && std::ferror(file.get()) == 0) {
    bytes.append(block.data(), std::fread(block.data(), 1, block.size(), file.get()));
    check_size(bytes.size(), max_bytes, path);
  }
  if (!file || std::ferror(file.get()) != 0) {
    throw InputError(fmt::format("{}: cannot be read: {}. Check the path.", path, std::strerror(errno)));
  }
  return bytes;
}

std::string read_text_file(const std::string& path, std::size_t max_bytes) {
  return decode_strictly(read_file(path, max_bytes), path);
}

bool is_journal_file(const std::string& path) {
  return league::looks_like_a_journal(start_of(path));
}

Draft::Draft(const std::string& beside) : target(beside) {
  std::error_code absent;
  if (const auto real = std::filesystem::canonical(beside, absent); !absent) target = real.string();
  path = fmt::format("{}.{}.writing", target, process_id());
}

std::error_code Draft::replace() const {
  std::error_code absent;
  const std::filesystem::file_status old = std::filesystem::status(target, absent);
  if (!absent) std::filesystem::permissions(path, old.permissions(), absent);
  return rename_over(path, target);
}

Draft::~Draft() {
  std::remove(path.c_str());
}

void check_writable(const std::string& path, FileKind kind) {
  std::error_code absent;
  if (std::filesystem::is_directory(path, absent))
    fail_to_write(path, std::make_error_code(std::errc::is_a_directory));
  refuse_another_kind(path, kind);
  if (!is_replaceable(path)) return;
  const Draft draft(path);
  if (!OpenFile(std::fopen(draft.path.c_str(), "wb"))) fail_to_write(path);
}

void write_file(const std::string& path, std::string_view content, FileKind kind) {
  refuse_another_kind(path, kind);
  const bool replace = is_replaceable(path);
  const Draft draft(path);
  OpenFile file(std::fopen((replace ? draft.path : path).c_str(), replace ? "wb" : "ab"));
  const bool written = file && std::fwrite(content.data(), 1, content.size(), file.get()) == content.size() &&
                       std::fclose(file.release()) == 0;
  if (!written) fail_to_write(path);
  if (const std::error_code error = replace ? draft.replace() : std::error_code()) fail_to_write(path, error);
}

}  // namespace palestra::host
