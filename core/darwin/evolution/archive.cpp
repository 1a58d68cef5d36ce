#include "core/darwin/evolution/archive.hpp"

#include <array>
#include <cstring>

#include "core/common/error.hpp"
#include "core/darwin/geometry.hpp"

namespace palestra::darwin {
namespace {

constexpr std::string_view base64_alphabet =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

[[noreturn]] void refuse_as_damaged() {
  throw InputError(Message("world.damaged"));
}

}  // namespace

void Archive::require(bool condition) const {
  if (reading_ && !condition) refuse_as_damaged();
}

std::uint64_t Archive::transfer_bytes(std::uint64_t value, int count) {
  if (!reading_) {
    for (int i = 0; i < count; ++i) written_ += static_cast<char>(value >> 8 * i);
    return value;
  }
  require(std::ssize(rest_) >= count);
  value = 0;
  for (int i = 0; i < count; ++i) value |= std::uint64_t{static_cast<unsigned char>(rest_[i])} << 8 * i;
  rest_.remove_prefix(count);
  return value;
}

std::int64_t Archive::transfer_whole(std::int64_t value, std::int64_t min, std::int64_t max) {
  // The sign goes into the lowest bit. Each byte then holds seven bits, and says whether more follow.
  std::uint64_t left = static_cast<std::uint64_t>(value) << 1 ^ static_cast<std::uint64_t>(value >> 63);
  std::uint64_t found = 0;
  for (int shift = 0;; shift += 7, left >>= 7) {
    require(shift < 64);
    const std::uint64_t byte = transfer_bytes((left & 0x7f) | (left > 0x7f ? 0x80 : 0), 1);
    found |= (byte & 0x7f) << shift;
    if (byte < 0x80) break;
  }
  value = static_cast<std::int64_t>(found >> 1) ^ -static_cast<std::int64_t>(found & 1);
  require(value >= min && value <= max);
  return value;
}

void Archive::bits(std::uint64_t& value) {
  const std::uint64_t found = transfer_bytes(value, sizeof value);
  if (reading_) value = found;
}

void Archive::real(float& value, double min, double max) {
  const float found = float_of(static_cast<std::uint32_t>(transfer_bytes(bits_of(value), sizeof value)));
  require(found >= min && found <= max);
  if (reading_) value = found;
}

void Archive::real(double& value, double min, double max) {
  std::uint64_t pattern = 0;
  std::memcpy(&pattern, &value, sizeof value);
  bits(pattern);
  if (reading_) std::memcpy(&value, &pattern, sizeof value);
  require(value >= min && value <= max);
}

void Archive::text(std::string& value) {
  std::size_t size = value.size();
  whole(size, 0, INT32_MAX);
  if (!reading_) {
    written_ += value;
    return;
  }
  require(size <= rest_.size());
  value = rest_.substr(0, size);
  rest_.remove_prefix(size);
}

std::string to_base64(std::string_view bytes) {
  std::string text;
  text.reserve(bytes.size() / 3 * 4 + 4);
  unsigned pending = 0;
  int count = 0;
  for (const char byte : bytes) {
    pending = pending << 8 | static_cast<unsigned char>(byte);
    for (count += 8; count >= 6; count -= 6) text += base64_alphabet[pending >> (count - 6) & 63];
  }
  if (count > 0) text += base64_alphabet[pending << (6 - count) & 63];
  return text.append((4 - text.size() % 4) % 4, '=');
}

std::string from_base64(std::string_view text) {
  std::array<int, 256> values{};
  values.fill(-1);
  for (int value = 0; value < 64; ++value) values[static_cast<unsigned char>(base64_alphabet[value])] = value;
  std::string bytes;
  bytes.reserve(text.size() / 4 * 3);
  unsigned pending = 0;
  int count = 0;
  for (const char digit : text.substr(0, text.find_last_not_of('=') + 1)) {
    const int value = values[static_cast<unsigned char>(digit)];
    if (value < 0) refuse_as_damaged();
    pending = pending << 6 | value;
    if ((count += 6) >= 8) bytes += static_cast<char>(pending >> (count -= 8));
  }
  return bytes;
}

}  // namespace palestra::darwin
