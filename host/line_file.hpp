#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "core/common/error.hpp"
#include "core/league/journal.hpp"
#include "host/system_file.hpp"

namespace palestra::host {

/// Another process is the file's writer.
class FileBusy : public InputError {
 public:
  using InputError::InputError;
};

/// An open journal or part. Everything here throws InputError with the path and the cause.
class LineFile {
 public:
  enum class Access {
    read,
    /// For `wait_for_lock`: NFS locks only a file that is open for writing.
    read_and_lock,
    write,
    write_or_create,
    /// A new file that has no name, and goes when this does. The path is only for messages.
    scratch
  };

  /// A writer holds a lock until it ends, however it ends. A second writer is refused.
  LineFile(std::string path, Access access);
  LineFile(const LineFile&) = delete;
  LineFile& operator=(const LineFile&) = delete;

  /// Makes a new file, whole or not at all. It never replaces one.
  static void create(const std::string& path, std::string_view lines);

  const std::string& path() const { return path_; }
  /// From the start, in pieces, so that memory does not grow with the file.
  void read(const std::function<void(std::string_view)>& take) const;
  void read_lines(league::LineReader& reader, const league::LineReader::Handler& handle) const;
  /// The line that starts there, or after the blanks there. It may run beside an append.
  std::string line_at(std::int64_t place) const { return read_from(place, true); }
  /// The same for all that follows that place.
  std::string rest_from(std::int64_t place) const { return read_from(place, false); }
  /// Where the next line will start, for a file that is open for writing.
  std::int64_t size() const { return size_; }

  /// Takes the writer's lock without meaning to write, waiting for it if need be.
  void wait_for_lock(const std::function<void()>& on_waiting) const;

  /// Readies it for appending, given the reader that has just read it all: a torn last line is cut off.
  void mend_end(const league::LineReader& reader);
  /// All or nothing. The lines then outlive this process; after `sync`, a power cut too.
  void append(std::string_view lines);
  /// It also throws if another program has replaced the file, so that what was appended is no longer in it.
  void sync() const;

 private:
  std::string read_from(std::int64_t place, bool one_line) const;
  std::size_t read_at(std::int64_t place, std::span<char> bytes) const;
  bool try_lock() const;
  void rewrite_as_ascii();
  void check_still_there() const;
  /// Throws if there is an error.
  void expect(std::string_view action, std::error_code error) const;

  std::string path_;
  Access access_;
  SystemFile file_;
  std::int64_t size_ = 0;
};

/// A journal, read and ready.
class JournalFile {
 public:
  /// `founding_lines` are for a scratch file.
  JournalFile(const std::string& path, LineFile::Access access, std::string_view founding_lines = {});

  const league::Journal& journal() const { return journal_; }
  const league::League& league() const { return journal_.league(); }
  LineFile& file() { return file_; }

  /// Appends to the journal and applies to the league. Call `file().sync()` before telling anybody.
  void append(std::string_view lines);
  /// Only applies them, since another process has appended them.
  void apply(std::string_view lines) { journal_.feed(lines); }
  /// As `append`, but the lines go to a shard's part and the journal's file stays as it is.
  void append_to(LineFile& part, std::string_view lines);
  Json record_of(const league::Match& match) const;
  /// Calls `visit` with each played match and its record, in the order of the file.
  void each_record(const std::function<void(const league::Match&, JsonView)>& visit) const;

 private:
  LineFile file_;
  league::Journal journal_;
};

}  // namespace palestra::host
