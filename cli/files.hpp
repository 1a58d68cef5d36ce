#pragma once

#include <cstddef>
#include <string>
#include <string_view>

// Every function here throws InputError with the path and the cause.
namespace palestra::cli {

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

  std::string path;
};

/// Fails now, before long work, if `path` could not be written afterwards.
void check_writable(const std::string& path);

/// Replaces a file in one step, so that a failure leaves the old one whole. It never replaces a journal.
void write_file(const std::string& path, std::string_view content);

}  // namespace palestra::cli
