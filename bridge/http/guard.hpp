#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "host/http_message.hpp"

namespace palestra::bridge {

/// 80 bits, without the characters that people mistake for each other.
std::string draw_token();
/// Takes as long wherever the first difference lies.
bool same_secret(std::string_view given, std::string_view secret);

struct GuardOptions {
  /// Names or addresses by which the bridge may be called, beside the loopback ones.
  std::vector<std::string> hosts;
  /// Pages that need no token, beside the bridge's own on this machine.
  std::vector<std::string> origins;
  /// Empty draws a new one.
  std::string token;
};

/// Decides who is let in. Host and Origin are each matched against a fixed list: comparing one with the
/// other would let in a site that points its own name at 127.0.0.1.
class Guard {
 public:
  /// Throws InputError on a malformed host, origin or token.
  Guard(const GuardOptions& options, int port);

  /// The refusal, if any.
  std::optional<host::Response> check_request(const host::Request& request) const;
  /// WebSockets ignore CORS, so they must also show a trusted Origin or the token.
  std::optional<host::Response> check_socket(const host::Request& request) const;

  const std::string& token() const { return token_; }

 private:
  std::vector<std::string> hosts_;
  std::vector<std::string> own_origins_;
  std::vector<std::string> added_origins_;
  std::string token_;
};

}  // namespace palestra::bridge
