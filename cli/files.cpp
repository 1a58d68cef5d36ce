#include "cli/files.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <memory>

#include <fmt/core.h>
#include <unistd.h>

#include "core/common/error.hpp"
#include "core/common/text.hpp"
#include "core/league/journal.hpp"

namespace palestra::cli {
namespace {

struct FileCloser {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, FileCloser>;

[[noreturn]] void fail_to_write(const std::string& path, int error) {
  throw InputError(fmt::format("{}: cannot be written: {}. Check the folder, its permissions and free space.",
                               path, std::strerror(error)));
}

/// A link, device or pipe (such as /dev/stdout) must be written to, not replaced.
bool is_replaceable(const std::string& path) {
  std::error_code absent;
  const std::filesystem::file_status status = std::filesystem::symlink_status(path, absent);
  return !std::filesystem::exists(status) || std::filesystem::is_regular_file(status);
}

/// One slip in a command must not cost a league its results.
void refuse_journal(const std::string& path) {
  if (!is_journal_file(path)) return;
  throw InputError(
      fmt::format("{}: it exists already, and holds a league's results. Choose another name.", path));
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
  std::error_code absent;
  if (!std::filesystem::is_regular_file(path, absent)) return false;
  std::string start(128, '\0');
  std::ifstream(path, std::ios::binary).read(start.data(), static_cast<std::streamsize>(start.size()));
  return league::looks_like_a_journal(start);
}

Draft::Draft(const std::string& beside) : path(fmt::format("{}.{}.writing", beside, getpid())) {}

Draft::~Draft() {
  unlink(path.c_str());
}

void check_writable(const std::string& path) {
  std::error_code absent;
  if (std::filesystem::is_directory(path, absent)) fail_to_write(path, EISDIR);
  refuse_journal(path);
  if (!is_replaceable(path)) return;
  const Draft draft(path);
  if (!OpenFile(std::fopen(draft.path.c_str(), "wb"))) fail_to_write(path, errno);
}

void write_file(const std::string& path, std::string_view content) {
  refuse_journal(path);
  const bool replace = is_replaceable(path);
  const Draft draft(path);
  OpenFile file(std::fopen((replace ? draft.path : path).c_str(), "wb"));
  const bool written = file && std::fwrite(content.data(), 1, content.size(), file.get()) == content.size() &&
                       std::fclose(file.release()) == 0;
  if (!written || (replace && std::rename(draft.path.c_str(), path.c_str()) != 0)) fail_to_write(path, errno);
}

}  // namespace palestra::cli
