#pragma once

#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/nibbles/protocol.hpp"
#include "core/nibbles/url.hpp"

namespace palestra::cli {

struct HttpRequest {
  const nibbles::Url* url = nullptr;
  /// Requests with one lane and one server share a kept-alive connection. Those sent together need a lane
  /// each.
  int lane = 0;
  /// Sent as JSON, unless empty.
  std::string body;
  std::string method = "POST";
  /// Whole lines, each ending in CR LF.
  std::string extra_headers;
  bool keep_response_headers = false;
};

struct HttpResponse {
  nibbles::Reply reply;
  /// The time ran out before there was a connection, as it does behind a firewall.
  bool never_connected = false;
  /// By name in lower case, if the request asked for them.
  std::map<std::string, std::string> headers;
};

/// Asks bots over HTTP or HTTPS. Whatever a bot does is an outcome, never an exception. Use one for each
/// thread.
class HttpClient {
 public:
  HttpClient();
  ~HttpClient();

  /// Sends all the requests at once, and returns when each has ended or `timeout_ms` has passed (0: no
  /// limit). A connection that was left waiting is closed, so a late answer can never be taken for a later
  /// one.
  std::vector<HttpResponse> exchange(std::span<const HttpRequest> requests, int timeout_ms);

 private:
  struct Pool;
  std::unique_ptr<Pool> pool_;
};

}  // namespace palestra::cli
