#include "host/line_file.hpp"

#include <cerrno>
#include <cstring>
#include <filesystem>
#include <map>
#include <vector>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/common/error.hpp"
#include "core/games/jobs.hpp"
#include "host/files.hpp"

namespace palestra::host {
namespace {

/// A new name is safe from a power cut only once its folder is.
void sync_folder_of(const std::string& path) {
  const int folder = open(std::filesystem::absolute(path).parent_path().c_str(), O_RDONLY | O_CLOEXEC);
  if (folder < 0) return;
  fsync(folder);
  close(folder);
}

}  // namespace

LineFile::LineFile(std::string path, Access access) : path_(std::move(path)), access_(access) {
  if (access == Access::scratch) {
    std::string name = std::filesystem::temp_directory_path() / "palestra-XXXXXX";
    descriptor_ = mkostemp(name.data(), O_CLOEXEC);
    if (descriptor_ < 0 || unlink(name.c_str()) != 0) fail("kept in the temporary folder", errno);
    return;
  }
  const bool reading = access == Access::read || access == Access::read_and_lock;
  std::error_code absent;
  if (!reading && std::filesystem::is_other(path_, absent)) {
    throw InputError(fmt::format("{}: results need a file, not a pipe or a device. Name one.", path_));
  }
  const int mode = access == Access::read              ? O_RDONLY
                   : access == Access::write_or_create ? O_RDWR | O_CREAT
                                                       : O_RDWR;
  descriptor_ = open(path_.c_str(), mode | O_CLOEXEC, 0666);
  if (descriptor_ < 0 && reading) descriptor_ = open(path_.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor_ < 0) fail("opened", errno);
  if (reading) return;
  if (!try_lock()) {
    close(descriptor_);
    throw FileBusy(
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
  if (errno != ENOLCK && errno != EOPNOTSUPP && errno != ENOSYS) fail("locked", errno);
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
  check_writable(path, new_file);
  const Draft draft(path);
  LineFile file(draft.path, Access::write_or_create);
  file.path_ = path;
  file.access_ = Access::scratch;
  file.append(lines);
  if (fsync(file.descriptor_) != 0) file.fail("written", errno);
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
  for (std::int64_t done = 0;;) {
    // With its own position it can run beside an append. A pipe has none.
    ssize_t size = pread(descriptor_, block.data(), block.size(), done);
    if (size < 0 && errno == ESPIPE) size = ::read(descriptor_, block.data(), block.size());
    if (size < 0) fail("read", errno);
    if (size == 0) return;
    take({block.data(), static_cast<std::size_t>(size)});
    done += size;
  }
}

std::string LineFile::read_from(std::int64_t place, bool one_line) const {
  std::string text;
  for (std::size_t more = 4096;; more *= 2) {
    const std::size_t known = text.size();
    text.resize(known + more);
    const ssize_t size = pread(descriptor_, &text[known], more, place + static_cast<std::int64_t>(known));
    if (size < 0) fail("read", errno);
    text.resize(known + size);
    const std::size_t end = one_line ? text.find('\n', text.find('{')) : std::string::npos;
    if (size == 0 || end != std::string::npos) return text.substr(0, end);
  }
}

void LineFile::read_lines(league::LineReader& reader, const league::LineReader::Handler& handle) const {
  read([&](std::string_view bytes) { reader.feed(bytes, handle); });
  reader.finish(handle);
}

void LineFile::mend_end(const league::LineReader& reader) {
  if (reader.needs_rewriting()) return rewrite_as_ascii();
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
  if (!draft.replace()) fail("written", errno);
  sync_folder_of(draft.target);
  std::swap(descriptor_, copy.descriptor_);
  size_ = copy.size_;
}

void LineFile::append(std::string_view lines) {
  if (lseek(descriptor_, 0, SEEK_END) != size_) {
    throw InputError(
        fmt::format("{}: another program changed it while results were being added, so no more were. See "
                    "what it holds with "
                    "`palestra league status`, and run the same command again.",
                    path_));
  }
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
  if (access_ == Access::scratch) return;
  if (fsync(descriptor_) != 0) fail("written", errno);
  check_still_there();
}

/// An editor, git or rsync saves a new file under the old name, and what we append then goes to a file that
/// has no name.
void LineFile::check_still_there() const {
  struct stat own {};
  struct stat named {};
  if (fstat(descriptor_, &own) != 0) fail("read", errno);
  if (stat(path_.c_str(), &named) == 0 && named.st_ino == own.st_ino && named.st_dev == own.st_dev) return;
  std::string whole;
  read([&](std::string_view bytes) { whole += bytes; });
  const std::string copy = fmt::format("{}.{}.rescued", path_, getpid());
  create(copy, whole);
  throw InputError(
      fmt::format("{0}: another program replaced or removed it while results were being added, so this run "
                  "has stopped. No "
                  "result is lost: {1} has them all. Put that in the place of {0}, or run again to play on "
                  "from what {0} holds.",
                  path_, copy));
}

JournalFile::JournalFile(const std::string& path, LineFile::Access access, std::string_view founding_lines)
    : file_(path, access), journal_(path) {
  if (!founding_lines.empty()) file_.append(founding_lines);
  file_.read([this](std::string_view bytes) { journal_.feed(bytes); });
  journal_.finish();
  try {
    games::game_of(league().settings());
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: line 1: {}", path, error.what()));
  }
  if (access != LineFile::Access::write) return;
  file_.mend_end(journal_.reader());
  if (!journal_.reader().needs_rewriting()) return;
  // The lines now have other numbers.
  journal_ = league::Journal(path);
  file_.read([this](std::string_view bytes) { journal_.feed(bytes); });
  journal_.finish();
}

void JournalFile::append(std::string_view lines) {
  append_to(file_, lines);
}

void JournalFile::append_to(LineFile& part, std::string_view lines) {
  part.append(lines);
  journal_.feed(lines);
}

Json JournalFile::record_of(const league::Match& match) const {
  Json record;
  league::LineReader reader(file_.path());
  file_.read_lines(reader, [&](std::string_view line, int number) {
    if (number == match.line) record = league::read_record(line);
  });
  return record;
}

void JournalFile::each_record(const std::function<void(const league::Match&, JsonView)>& visit) const {
  std::map<int, const league::Match*> by_line;
  for (const league::Match* match : league().draw().played()) by_line[match->line] = match;
  league::LineReader reader(file_.path());
  file_.read_lines(reader, [&](std::string_view line, int number) {
    const auto match = by_line.find(number);
    if (match == by_line.end()) return;
    const Json record = league::read_record(line);
    if (!record.view().is_null()) visit(*match->second, record.view());
  });
}

}  // namespace palestra::host
