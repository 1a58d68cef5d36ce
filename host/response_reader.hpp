#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string_view>

#include "core/net/call.hpp"

namespace palestra::host {

constexpr std::size_t max_header_bytes = 256 << 10;

/// Turns the bytes of an HTTP response, in pieces of any size, into a reply. It takes what browsers take:
/// bare line feeds, no reason phrase, malformed header lines, gzip.
class ResponseReader {
 public:
  ResponseReader();
  ~ResponseReader();

  /// Forgets the last response.
  void start(bool keep_headers);
  /// Gives the reply once it is whole, or known to be bad. Its latency is not set.
  std::optional<net::Reply> feed(std::string_view bytes);
  /// The server has closed the connection, which ends a body that has no stated length.
  std::optional<net::Reply> finish();

  std::size_t bytes_read() const;
  /// After a whole reply: whether the connection may carry another request.
  bool can_reuse() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace palestra::host
