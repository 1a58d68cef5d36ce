#include "tests/fuzz/targets/targets.hpp"

#include <algorithm>
#include <cstdlib>

#include <fmt/core.h>

namespace palestra::fuzz {

void require(bool holds, std::string_view promise) {
  if (holds) return;
  fmt::print(stderr, "Broken: {}\n", promise);
  std::abort();
}

std::string_view take_until(std::string_view& text, std::string_view separator) {
  const std::string_view taken = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(text.size(), taken.size() + separator.size()));
  return taken;
}

}  // namespace palestra::fuzz
