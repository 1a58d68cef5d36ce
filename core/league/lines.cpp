#include "core/league/lines.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/common/error.hpp"
#include "core/common/hash.hpp"
#include "core/common/text.hpp"

namespace palestra::league {
namespace {

constexpr std::string_view check_key = R"(,"check":")";
constexpr std::size_t check_digits = 8;
constexpr std::size_t seal_bytes = check_key.size() + check_digits + 2;

std::string checksum(std::string_view text) {
  Hasher hasher;
  hasher.add_text(text);
  return fmt::format("{:08x}", hasher.value() >> 32);
}

bool is_ascii(char byte) {
  return static_cast<unsigned char>(byte) < 0x80;
}

std::string escape_beyond_ascii(std::string_view json) {
  std::string text;
  while (!json.empty()) {
    const auto character = static_cast<std::uint32_t>(take_character(json));
    if (character < 0x80) {
      text += static_cast<char>(character);
    } else if (character < 0x10000) {
      text += fmt::format("\\u{:04x}", character);
    } else {
      text += fmt::format("\\u{:04x}\\u{:04x}", 0xd7c0 + (character >> 10), 0xdc00 + (character & 0x3ff));
    }
  }
  return text;
}

bool has_seal(std::string_view line) {
  return line.size() > seal_bytes && line.ends_with("\"}") &&
         line.substr(line.size() - seal_bytes).starts_with(check_key);
}

bool matches_seal(std::string_view line) {
  return has_seal(line) && checksum(line.substr(0, line.size() - seal_bytes)) ==
                               line.substr(line.size() - check_digits - 2, check_digits);
}

/// A write that is cut short leaves the start of a line, and a power cut may add zeros. A line that has all
/// of its checksum was once whole.
bool may_be_torn(std::string_view line) {
  if (line.ends_with('\0')) return true;
  const std::size_t check = line.find(check_key.substr(1));
  return check == std::string_view::npos || line.size() < check + seal_bytes - 1;
}

std::string ascii_text(const Json& object) {
  const std::string line = object.dump();
  return std::all_of(line.begin(), line.end(), is_ascii) ? line : escape_beyond_ascii(line);
}

/// Undoes a change of spaces or escapes. It is empty unless the line is JSON.
std::string as_first_written(std::string_view line) {
  try {
    return ascii_text(Json::parse(line, ""));
  } catch (const InputError&) {
    return "";
  }
}

}  // namespace

std::string seal(const Json& object) {
  std::string line = ascii_text(object);
  line.pop_back();
  const std::string check = checksum(line);
  line.append(check_key).append(check).append("\"}\n");
  if (line.size() > max_line_bytes) {
    throw InputError(Message("journal.line-too-long-to-write", {{"size", describe_size(max_line_bytes)}}));
  }
  return line;
}

void LineReader::feed(std::string_view bytes, const Handler& handle) {
  if (!begun_ && !bytes.empty()) {
    begun_ = true;
    wide_ = bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff") ||
            (bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0'));
  }
  if (!wide_) return split(bytes, handle);
  // UTF-16 of ASCII is ASCII between zero bytes.
  std::string narrow(bytes);
  std::erase_if(narrow, [](char byte) { return byte == '\0' || byte == '\xfe' || byte == '\xff'; });
  split(narrow, handle);
}

void LineReader::split(std::string_view bytes, const Handler& handle) {
  for (std::size_t end = 0; (end = bytes.find('\n')) != std::string_view::npos;
       bytes.remove_prefix(end + 1)) {
    const std::string_view line = bytes.substr(0, end + 1);
    take(partial_.empty() ? line : partial_.append(line), handle);
    partial_.clear();
  }
  partial_.append(bytes);
  if (partial_.size() > max_line_bytes) {
    fail(lines_ + 1, Message("journal.line-too-long", {{"size", describe_size(max_line_bytes)}}));
  }
}

void LineReader::finish(const Handler& handle) {
  torn_line_ = 0;
  if (!partial_.empty()) take(partial_, handle);
  if (!spread_.empty()) refuse(spread_, handle);
  partial_.clear();
  bytes_ = good_bytes_;
  lines_ = good_lines_;
}

void LineReader::take(std::string_view raw, const Handler& handle) {
  for (std::size_t end = 0; (end = raw.find('\r')) < raw.size() - 1 && !trim(raw.substr(end)).empty();
       raw.remove_prefix(end + 1)) {
    reformatted_ = true;
    take_line(raw.substr(0, end + 1), true, handle);
  }
  take_line(raw, raw.ends_with('\n'), handle);
}

void LineReader::take_line(std::string_view raw, bool ended, const Handler& handle) {
  ++lines_;
  bytes_ += static_cast<std::int64_t>(raw.size());
  std::string_view line = trim(raw.starts_with("\xef\xbb\xbf") ? raw.substr(3) : raw);
  if (line.empty()) return;
  // A tool that indents JSON starts an object with a line of its own, and ends it with one that is not
  // indented.
  const bool indented = !spread_.empty() || (ended && line == "{");
  if (indented) {
    if (spread_.append(line).size() > max_line_bytes) refuse(line, handle);
    if (!raw.starts_with('}')) return;
    line = spread_;
  } else if (!ended && may_be_torn(line)) {
    torn_line_ = lines_;
    return;
  }
  if (!indented && matches_seal(line)) {
    hand_over(line, handle);
  } else {
    const std::string restored = as_first_written(line);
    if (!matches_seal(restored)) refuse(line, handle);
    reformatted_ = true;
    hand_over(restored, handle);
    spread_.clear();
  }
  good_bytes_ = bytes_;
  good_lines_ = lines_;
  lacks_line_end_ = !ended;
}

void LineReader::hand_over(std::string_view line, const Handler& handle) const {
  try {
    handle(line, lines_);
  } catch (const InputError& error) {
    fail(lines_, error.message());
  }
}

void LineReader::refuse(std::string_view line, const Handler& handle) const {
  if (good_lines_ > 0) {
    fail(lines_, Message("journal.damaged"));
  }
  // Another format or a later version, which may seal its lines otherwise, is for the handler to name.
  if (!as_first_written(line).empty()) hand_over(line, handle);
  fail(lines_, Message("journal.bad-start"));
}

void LineReader::fail(int line, const Message& problem) const {
  throw InputError(problem.at(source_, line));
}

}  // namespace palestra::league
