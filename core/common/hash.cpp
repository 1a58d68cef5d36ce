#include "core/common/hash.hpp"

#include <cstring>

#include <fmt/core.h>

namespace palestra {

void Hasher::add_double(double value) {
  std::uint64_t bits = 0;
  std::memcpy(&bits, &value, sizeof bits);
  add(bits);
}

void Hasher::add_text(std::string_view text) {
  add(text.size());
  for (std::size_t start = 0; start < text.size(); start += 8) {
    std::uint64_t word = 0;
    for (const char byte : text.substr(start, 8)) word = word << 8 | static_cast<unsigned char>(byte);
    add(word);
  }
}

std::string hash_text(std::uint64_t hash) {
  return fmt::format("{:016x}", hash);
}

}  // namespace palestra
