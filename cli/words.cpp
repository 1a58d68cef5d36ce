#include "cli/words.hpp"

#include <fmt/core.h>

#include "core/common/text.hpp"
#include "host/process.hpp"

namespace palestra::cli {

std::string shell_word(std::string_view word) {
  const bool plain = made_of(lower_case(word), "abcdefghijklmnopqrstuvwxyz0123456789/._-+:,@=");
  return plain ? std::string(word) : host::quoted_for_the_shell(word);
}

std::string shell_path(std::string_view path) {
  return shell_word((path.starts_with('-') ? "./" : "") + std::string(path));
}

std::string counted(std::int64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::vector<std::string> shortened(const std::vector<std::string>& names, std::size_t width) {
  std::vector<std::string> cut;
  cut.reserve(names.size());
  for (const std::string& name : names) {
    std::string shown = printable(name, width - 1);
    for (const std::string& other : names) {
      // A ragged column is better than two rows that cannot be told apart.
      if (other != name && printable(other, width - 1) == shown) shown = printable(name, SIZE_MAX);
    }
    cut.push_back(std::move(shown));
  }
  return cut;
}

}  // namespace palestra::cli
