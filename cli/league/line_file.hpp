#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "core/league/journal.hpp"

namespace palestra::cli {

/// An open journal or part. Everything here throws InputError with the path and the cause.
class LineFile {
 public:
  enum class Access { read, write, write_or_create };

  /// A writer holds a lock until it ends, however it ends. A second writer is refused.
  LineFile(std::string path, Access access);
  LineFile(const LineFile&) = delete;
  LineFile& operator=(const LineFile&) = delete;
  ~LineFile();

  /// Makes a new file, whole or not at all. It never replaces one.
  static void create(const std::string& path, std::string_view lines);

  const std::string& path() const { return path_; }
  /// From the start, in pieces, so that memory does not grow with the file.
  void read(const std::function<void(std::string_view)>& take) const;
  void read_lines(league::LineReader& reader, const league::LineReader::Handler& handle) const;
  /// Takes the writer's lock without meaning to write, waiting for it if need be.
  void wait_for_lock(const std::function<void()>& on_waiting) const;

  /// Readies it for appending, given the reader that has just read it all: a torn last line is cut off.
  void mend_end(const league::LineReader& reader);
  /// All or nothing. The lines then outlive this process; after `sync`, a power cut too.
  void append(std::string_view lines);
  void sync() const;

 private:
  bool try_lock() const;
  void rewrite_as_ascii();
  [[noreturn]] void fail(std::string_view action, int error) const;

  std::string path_;
  int descriptor_ = -1;
  std::int64_t size_ = 0;
};

/// Tells the user, if the file that has just been read ends in one.
void mention_torn_line(const league::LineReader& reader);

/// A journal, read and ready.
class JournalFile {
 public:
  JournalFile(const std::string& path, LineFile::Access access);

  const league::Journal& journal() const { return journal_; }
  const league::League& league() const { return journal_.league(); }
  LineFile& file() { return file_; }

  /// Appends to the journal and applies to the league. Call `file().sync()` before telling anybody.
  void append(std::string_view lines);
  /// The same, but the lines go to a shard's part and the journal's file stays as it is.
  void append_to(LineFile& part, std::string_view lines);
  std::string line(int number) const;

 private:
  LineFile file_;
  league::Journal journal_;
};

}  // namespace palestra::cli
