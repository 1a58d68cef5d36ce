#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "core/nibbles/endpoints.hpp"
#include "core/nibbles/referee.hpp"
#include "wasm/browser/channel.hpp"

namespace palestra::page {

/// HTTP requests in flight, in a Worker. Destroying or reusing it aborts them and drops their answers, which
/// is what keeps a late answer out of a later turn or game.
class HttpCalls {
 public:
  struct Request {
    std::string url;
    std::string body;
  };

  HttpCalls() = default;
  HttpCalls(const HttpCalls&) = delete;
  HttpCalls& operator=(const HttpCalls&) = delete;
  ~HttpCalls() { abort(); }

  /// Sends them all at once. `timeout_ms` is 0 for none. `done` may reuse or destroy this.
  void send(std::span<const Request> requests, int timeout_ms,
            std::function<void(std::vector<nibbles::Reply>)> done);

  /// Asks the living built-ins and bots about the referee's board, and gives one answer for each seat. With
  /// no bot among them, `done` is called before this returns.
  void ask_players(const nibbles::Referee& referee, std::span<const nibbles::Endpoint> players,
                   int timeout_ms, std::function<void(std::vector<nibbles::Answer>)> done);

  bool busy() const { return id_ != 0; }
  void abort();

 private:
  int id_ = 0;
  browser::Subscription replies_;
};

/// A failed fetch does not say why, and the remedy depends on it. `done` gets one of `readiness_names`.
browser::Subscription diagnose(const nibbles::Url& url, std::function<void(const std::string&)> done);

Json to_json(const nibbles::Reply& reply);
nibbles::Reply read_reply(JsonView json);

}  // namespace palestra::page
