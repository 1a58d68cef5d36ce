#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace palestra::host {

/// The parts of an HTTP request that our servers look at.
struct Request {
  std::string method;
  /// The path and the query, still percent-encoded.
  std::string target;
  std::string host;
  std::string origin;
  bool from_loopback = true;
  std::string body;
  /// The address that it came from.
  std::string peer;
  std::string authorization;
  std::string content_type;

  /// Decoded, without the query. Nothing if an escape is malformed.
  std::optional<std::string> path() const;
  /// A decoded value of the query; empty if absent.
  std::string parameter(std::string_view name) const;
};

struct Response {
  int status = 200;
  std::string content_type = "text/plain; charset=utf-8";
  std::string text;
  /// If set, the body is this file's bytes instead of `text`.
  std::filesystem::path file;
  /// If set, the answer is what this gives. It runs on a thread of its own, so that slow work holds up
  /// nobody.
  std::function<Response()> later;
  /// Besides those that the server gives every response.
  std::vector<std::pair<std::string, std::string>> headers;

  /// The connection stays open after `text`, and gets whatever Server::broadcast sends.
  bool is_stream = false;

  static Response error(int status, std::string_view sentence) {
    return {.status = status, .text = std::string(sentence) + "\n"};
  }
};

}  // namespace palestra::host
