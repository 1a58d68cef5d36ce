#include "host/line_file.hpp"

#include <filesystem>
#include <map>
#include <vector>

#include <fmt/core.h>

#include "core/common/error.hpp"
#include "core/games/jobs.hpp"
#include "host/files.hpp"
#include "host/process.hpp"

namespace palestra::host {

LineFile::LineFile(std::string path, Access access) : path_(std::move(path)), access_(access) {
  using Mode = SystemFile::Mode;
  if (access == Access::scratch) {
    expect("kept in the temporary folder", file_.open_scratch());
    return;
  }
  const bool reading = access == Access::read || access == Access::read_and_lock;
  std::error_code absent;
  if (!reading && std::filesystem::is_other(path_, absent)) {
    throw InputError(fmt::format("{}: results need a file, not a pipe or a device. Name one.", path_));
  }
  const std::error_code error = file_.open(path_, access == Access::read              ? Mode::read
                                                  : access == Access::write_or_create ? Mode::write_or_create
                                                                                      : Mode::write);
  expect("opened", error && reading ? file_.open(path_, Mode::read) : error);
  if (!reading && !try_lock()) {
    throw FileBusy(
        fmt::format("{}: another process is writing to it. Wait for that one to end, or stop it.", path_));
  }
}

void LineFile::expect(std::string_view action, std::error_code error) const {
  if (!error) return;
  const bool full = error == std::errc::no_space_on_device || error == std::errc::file_too_large;
  throw InputError(fmt::format("{}: cannot be {}: {}. {}", path_, action, error.message(),
                               full ? "Nothing in it is lost. Make room, and run the same command again."
                                    : "Check the path and its permissions."));
}

bool LineFile::try_lock() const {
  const std::error_code error = file_.lock(false);
  if (error == std::errc::operation_would_block) return false;
  if (error == std::errc::no_lock_available) {
    fmt::print(stderr, "{}: this file system has no locks, so see to it yourself that there is one writer.\n",
               path_);
  } else {
    expect("locked", error);
  }
  return true;
}

void LineFile::wait_for_lock(const std::function<void()>& on_waiting) const {
  if (try_lock()) return;
  on_waiting();
  expect("locked", file_.lock(true));
}

void LineFile::create(const std::string& path, std::string_view lines) {
  check_writable(path, new_file);
  const Draft draft(path);
  LineFile file(draft.path, Access::write_or_create);
  file.path_ = path;
  file.append(lines);
  file.expect("written", file.file_.sync());
  file.file_.close();
  // A link, unlike a rename, fails if the name is taken. Some file systems, such as a USB stick's, have none.
  std::error_code unlinked;
  std::filesystem::create_hard_link(draft.path, path, unlinked);
  if (unlinked == std::errc::file_exists || (unlinked && std::filesystem::exists(path)))
    throw InputError(fmt::format("{}: it exists already, and may hold results. Choose another name.", path));
  if (unlinked) file.expect("written", rename_over(draft.path, path));
  sync_folder_of(path);
}

std::size_t LineFile::read_at(std::int64_t place, std::span<char> bytes) const {
  std::error_code error;
  const std::size_t size = file_.read_at(place, bytes, error);
  expect("read", error);
  return size;
}

void LineFile::read(const std::function<void(std::string_view)>& take) const {
  std::vector<char> block(1 << 18);
  for (std::int64_t done = 0;;) {
    const std::size_t size = read_at(done, block);
    if (size == 0) return;
    take({block.data(), size});
    done += static_cast<std::int64_t>(size);
  }
}

std::string LineFile::read_from(std::int64_t place, bool one_line) const {
  std::string text;
  for (std::size_t more = 4096;; more *= 2) {
    const std::size_t known = text.size();
    text.resize(known + more);
    const std::size_t size = read_at(place + static_cast<std::int64_t>(known), {&text[known], more});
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
  if (file_.size() != size_) expect("written", file_.cut_at(size_));
  if (reader.lacks_line_end()) append("\n");
}

void LineFile::rewrite_as_ascii() {
  const Draft draft(path_);
  LineFile copy(draft.path, Access::write_or_create);
  league::LineReader reader(path_);
  read_lines(reader, [&](std::string_view line, int /*number*/) { copy.append(std::string(line) + "\n"); });
  copy.sync();
  if (draft.replace()) {
    // Windows replaces no file that is open.
    file_.close();
    copy.file_.close();
    expect("written", draft.replace());
    expect("opened", copy.file_.open(path_, SystemFile::Mode::write));
    expect("locked", copy.file_.lock(false));
  }
  sync_folder_of(draft.target);
  file_.swap(copy.file_);
  size_ = copy.size_;
}

void LineFile::append(std::string_view lines) {
  if (file_.size() != size_) {
    throw InputError(
        fmt::format("{}: another program changed it while results were being added, so no more were. See "
                    "what it holds with "
                    "`palestra league status`, and run the same command again.",
                    path_));
  }
  const std::error_code error = file_.write_at(size_, lines);
  // If even this fails, the next writer finds a torn line and cuts it off.
  if (error) file_.cut_at(size_);
  expect("written", error);
  size_ += static_cast<std::int64_t>(lines.size());
}

void LineFile::sync() const {
  if (access_ == Access::scratch) return;
  expect("written", file_.sync());
  check_still_there();
}

/// An editor, git or rsync saves a new file under the old name, and what we append then goes to a file that
/// has no name.
void LineFile::check_still_there() const {
  const std::optional<FileIdentity> own = file_.identity();
  const std::optional<FileIdentity> named = identity_of(path_);
  if (own && named && own->same_file(*named)) return;
  std::string whole;
  read([&](std::string_view bytes) { whole += bytes; });
  const std::string copy = fmt::format("{}.{}.rescued", path_, process_id());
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
