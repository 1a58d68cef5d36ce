#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "core/net/call.hpp"

namespace palestra::net {

enum class FaultKind : std::uint8_t { timeout, unreachable, bad_answer };
constexpr std::array<std::string_view, 3> fault_names{"timeout", "unreachable", "bad-answer"};
constexpr std::string_view name_of(FaultKind kind) {
  return fault_names[static_cast<int>(kind)];
}

/// Why a reply gave a game no move.
struct Fault {
  FaultKind kind = FaultKind::timeout;
  /// In English, and safe to print. It may be empty.
  std::string detail;

  std::string in_words() const { return detail.empty() ? std::string(name_of(kind)) : detail; }
};

/// For a reply that a game cannot use. An answer is quoted, with its status.
Fault fault_of(const Reply& reply);

}  // namespace palestra::net
