#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace palestra {

/// 2^64 over the golden ratio: the step of SplitMix64.
constexpr std::uint64_t golden_gamma = 0x9e3779b97f4a7c15;

/// SplitMix64's finaliser: a bijection in which every bit of the input moves every bit of the output.
constexpr std::uint64_t scramble(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}

/// Sixteen hexadecimal digits.
std::string hash_text(std::uint64_t hash);

/// A 64-bit fingerprint of a sequence of values, the same on every platform. It is not cryptographic.
/// Stored files hold these hashes, so the function must never change.
class Hasher {
 public:
  void add(std::uint64_t value) { state_ = scramble((state_ + golden_gamma) ^ value); }
  void add_int(std::int64_t value) { add(static_cast<std::uint64_t>(value)); }
  void add_double(double value);
  void add_text(std::string_view text);

  std::uint64_t value() const { return state_; }
  std::string hex() const { return hash_text(state_); }

 private:
  std::uint64_t state_ = 0;
};

}  // namespace palestra
