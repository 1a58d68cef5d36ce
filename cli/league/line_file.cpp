#include "cli/league/line_file.hpp"

#include <cerrno>
#include <csignal>
#include <cstring>
#include <filesystem>
#include <vector>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include "cli/files.hpp"
#include "core/common/error.hpp"
#include "core/fixtures/task.hpp"

namespace palestra::cli {
namespace {

/// A new name is safe from a power cut only once its folder is.
void sync_folder_of(const std::string& path) {
  const int folder = open(std::filesystem::absolute(path).parent_path().c_str(), O_RDONLY | O_CLOEXEC);
  if (folder < 0) return;
  fsync(folder);
  close(folder);
}

}  // namespace

LineFile::LineFile(std::string path, Access access) : path_(std::move(path)) {
  const int mode = access == Access::read ? O_RDONLY : access == Access::write ? O_RDWR : O_RDWR | O_CREAT;
  descriptor_ = open(path_.c_str(), mode | O_CLOEXEC, 0666);
  if (descriptor_ < 0) fail("opened", errno);
  if (access == Access::read) return;
  // Passing a quota on file size should be an error like a full disk, not the end of the process.
  std::signal(SIGXFSZ, SIG_IGN);
  if (!try_lock()) {
    close(descriptor_);
    throw InputError(
        fmt::format("{}: another process is writing to it. Wait for that one to end, or stop it.", path_));
  }
}

LineFile::~LineFile() {
  close(descriptor_);
}

void LineFile::fail(std::string_view action, int error) const {
  const bool full = error == ENOSPC || error == EDQUOT || error == EFBIG;
  throw InputError(fmt::format("{}: cannot be {}: {}. {}", path_, action, std::strerror(error),
                               full ? "Nothing in it is lost. Make room, and run the same command again."
                                    : "Check the path and its permissions."));
}

bool LineFile::try_lock() const {
  if (flock(descriptor_, LOCK_EX | LOCK_NB) == 0) return true;
  if (errno == EWOULDBLOCK) return false;
  fmt::print(stderr, "{}: this file system has no locks, so see to it yourself that there is one writer.\n",
             path_);
  return true;
}

void LineFile::wait_for_lock(const std::function<void()>& on_waiting) const {
  if (try_lock()) return;
  on_waiting();
  if (flock(descriptor_, LOCK_EX) != 0) fail("locked", errno);
}

void LineFile::create(const std::string& path, std::string_view lines) {
  check_writable(path);
  const Draft draft(path);
  LineFile file(draft.path, Access::write_or_create);
  file.path_ = path;
  file.append(lines);
  file.sync();
  // A link, unlike a rename, fails if the name is taken. Some file systems, such as a USB stick's, have none.
  if (link(draft.path.c_str(), path.c_str()) != 0) {
    if (errno == EEXIST || std::filesystem::exists(path)) {
      throw InputError(
          fmt::format("{}: it exists already, and may hold results. Choose another name.", path));
    }
    if (std::rename(draft.path.c_str(), path.c_str()) != 0) file.fail("written", errno);
  }
  sync_folder_of(path);
}

void LineFile::read(const std::function<void(std::string_view)>& take) const {
  std::vector<char> block(1 << 18);
  lseek(descriptor_, 0, SEEK_SET);
  for (ssize_t size = 0; (size = ::read(descriptor_, block.data(), block.size())) != 0;) {
    if (size < 0) fail("read", errno);
    take({block.data(), static_cast<std::size_t>(size)});
  }
}

void LineFile::read_lines(league::LineReader& reader, const league::LineReader::Handler& handle) const {
  read([&](std::string_view bytes) { reader.feed(bytes, handle); });
  reader.finish(handle);
}

void LineFile::mend_end(const league::LineReader& reader) {
  if (reader.is_wide()) return rewrite_as_ascii();
  size_ = reader.good_bytes();
  if (lseek(descriptor_, 0, SEEK_END) != size_ && ftruncate(descriptor_, size_) != 0) fail("written", errno);
  if (reader.lacks_line_end()) append("\n");
}

void LineFile::rewrite_as_ascii() {
  const Draft draft(path_);
  LineFile copy(draft.path, Access::write_or_create);
  league::LineReader reader(path_);
  read_lines(reader, [&](std::string_view line, int /*number*/) { copy.append(std::string(line) + "\n"); });
  copy.sync();
  if (std::rename(draft.path.c_str(), path_.c_str()) != 0) fail("written", errno);
  sync_folder_of(path_);
  std::swap(descriptor_, copy.descriptor_);
  size_ = copy.size_;
}

void LineFile::append(std::string_view lines) {
  for (std::size_t done = 0; done < lines.size();) {
    const ssize_t written = pwrite(descriptor_, lines.data() + done, lines.size() - done,
                                   size_ + static_cast<std::int64_t>(done));
    if (written < 0) {
      const int error = errno;
      // If even this fails, the next writer finds a torn line and cuts it off.
      [[maybe_unused]] const int cut = ftruncate(descriptor_, size_);
      fail("written", error);
    }
    done += written;
  }
  size_ += static_cast<std::int64_t>(lines.size());
}

void LineFile::sync() const {
  if (fsync(descriptor_) != 0) fail("written", errno);
}

void mention_torn_line(const league::LineReader& reader) {
  if (reader.torn_line() == 0) return;
  fmt::print(stderr, "{}: line {} was cut short while it was being written, and is left out.\n",
             reader.source(), reader.torn_line());
}

JournalFile::JournalFile(const std::string& path, LineFile::Access access)
    : file_(path, access), journal_(path) {
  file_.read([this](std::string_view bytes) { journal_.feed(bytes); });
  journal_.finish();
  try {
    fixtures::game_of(league().settings());
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: line 1: {}", path, error.what()));
  }
  mention_torn_line(journal_.reader());
  if (access != LineFile::Access::read) file_.mend_end(journal_.reader());
}

void JournalFile::append(std::string_view lines) {
  append_to(file_, lines);
}

void JournalFile::append_to(LineFile& part, std::string_view lines) {
  part.append(lines);
  journal_.feed(lines);
}

std::string JournalFile::line(int number) const {
  std::string found;
  league::LineReader reader(file_.path());
  file_.read_lines(reader, [&](std::string_view line, int each) {
    if (each == number) found = line;
  });
  return found;
}

}  // namespace palestra::cli
