#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace palestra::net {

constexpr std::size_t max_url_bytes = 2048;

/// A bot's address. No part of it can hold a character that would end a line of an HTTP request.
struct Url {
  bool secure = false;
  /// In lower case; an IPv6 address has no brackets.
  std::string host;
  int port = 80;
  /// The path and the query, percent-encoded.
  std::string target = "/";

  /// As in a Host header.
  std::string authority() const;
  std::string text() const;
  bool is_loopback() const;
  /// Whether its port is one of the Fetch standard's "bad ports".
  bool is_barred_by_browsers() const;
  /// Whether browsers keep a page on https from calling it, as mixed content.
  bool is_barred_from_https() const { return !secure && !is_loopback(); }
  /// Equal for two spellings of one address, such as localhost and 127.0.0.1.
  std::string identity() const;
};

/// Takes a URL as people paste one: "http://" may be left out before host:port. Throws InputError.
Url parse_url(std::string_view text);

}  // namespace palestra::net
