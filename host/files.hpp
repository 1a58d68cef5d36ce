#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <system_error>

// Every function here throws InputError with the path and the cause.
namespace palestra::host {

/// The bytes of a file or pipe. Reading stops as soon as it passes `max_bytes`.
std::string read_file(const std::string& path, std::size_t max_bytes);

/// The same, as clean UTF-8 (see decode_text).
std::string read_text_file(const std::string& path, std::size_t max_bytes);

/// Whether it is a file that starts as a league's journal or part does. It never throws.
bool is_journal_file(const std::string& path);

/// The name under which a file is written before it takes its own. Unless it has been renamed by then, the
/// file goes when this does.
struct Draft {
  explicit Draft(const std::string& beside);
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft();

  /// Puts it in the place of the file, with that one's permissions. A link to the file stays a link.
  std::error_code replace() const;

  std::string target;
  std::string path;
};

/// What is being written. One slip in a command must not cost a bot its DNA or a league its results, so a
/// file is replaced only by one of its own kind.
struct FileKind {
  /// As in "it is not a replay".
  std::string_view name;
  /// Every such file has this near its start.
  std::string_view mark;
};
constexpr FileKind replay_file{"a replay", "-replay\""};
/// A kind that replaces nothing.
constexpr FileKind new_file{};

/// Fails now, before long work, if `path` could not be written afterwards.
void check_writable(const std::string& path, FileKind kind);

/// Replaces a file in one step, so that a failure leaves the old one whole.
void write_file(const std::string& path, std::string_view content, FileKind kind);

}  // namespace palestra::host
