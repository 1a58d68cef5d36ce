#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "core/common/json.hpp"

// The framing of journals and parts: one JSON object a line, each closed by a checksum.
namespace palestra::league {

constexpr std::size_t max_line_bytes = 64 << 20;

/// An object as a line, with its checksum and its line end. It is pure ASCII, so that no change of encoding
/// on the way between two machines can damage it.
std::string seal(const Json& object);

/// Splits a file, given in pieces of any size, into lines whose checksums hold. It passes over a byte-order
/// mark and blank lines, and reads UTF-16, any kind of line end, and JSON that a tool has spaced or indented.
///
/// A last line that stops before the end of its checksum, with no line end, is what a crash leaves, and is
/// ignored. Any other flaw, and any InputError from the handler, is thrown as an InputError that names the
/// line.
class LineReader {
 public:
  /// Takes a line without its line end, and its number from 1.
  using Handler = std::function<void(std::string_view line, int number)>;

  explicit LineReader(std::string source) : source_(std::move(source)) {}

  void feed(std::string_view bytes, const Handler& handle);
  /// Call at the end of the file. `feed` may then go on with the lines that are appended to it.
  void finish(const Handler& handle);

  const std::string& source() const { return source_; }
  /// The size of the file up to the end of its last good line: where a writer must cut it before appending.
  std::int64_t good_bytes() const { return good_bytes_; }
  /// The number of a torn last line, or 0.
  int torn_line() const { return torn_line_; }
  /// The last good line has no line end, which a writer must add.
  bool lacks_line_end() const { return lacks_line_end_; }
  /// The file is UTF-16, so a writer cannot append to it as it is.
  bool is_wide() const { return wide_; }
  /// It is UTF-16, or its lines are otherwise not as they were written. A writer must first rewrite it.
  bool needs_rewriting() const { return wide_ || reformatted_; }

 private:
  void split(std::string_view bytes, const Handler& handle);
  void take(std::string_view raw, const Handler& handle);
  void take_line(std::string_view raw, bool ended, const Handler& handle);
  void hand_over(std::string_view line, const Handler& handle) const;
  [[noreturn]] void refuse(std::string_view line, const Handler& handle) const;
  [[noreturn]] void fail(int line, const Message& problem) const;

  std::string source_;
  std::string partial_;
  /// The lines so far of an object that is spread over several.
  std::string spread_;
  std::int64_t bytes_ = 0;
  std::int64_t good_bytes_ = 0;
  int lines_ = 0;
  int good_lines_ = 0;
  int torn_line_ = 0;
  bool lacks_line_end_ = false;
  bool wide_ = false;
  bool reformatted_ = false;
  bool begun_ = false;
};

}  // namespace palestra::league
