#pragma once

#include <cstddef>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/net/url.hpp"

// HTTP as plain data. The core says what to send and is told what came back; it never opens a socket.
namespace palestra::net {

/// The host stops reading an answer here.
constexpr std::size_t max_answer_bytes = 64 << 10;
constexpr int max_timeout_ms = 3'600'000;

struct Call {
  /// It lives until the replies have been taken.
  const Url* url = nullptr;
  /// Calls that go out together have different lanes. Those of one lane may share a connection.
  int lane = 0;
  /// Sent as JSON, unless it is empty.
  std::string body;
  std::string_view method = "POST";
  /// Whole lines, each ending in CR LF. A call that has some gets the reply's headers back. Browsers allow
  /// neither, so the page leaves them out.
  std::string headers;
};

/// How a call ended, as the host's sockets or the page's fetch saw it.
struct Reply {
  enum class Outcome { answered, timed_out, unreachable, too_large, not_http };

  Outcome outcome = Outcome::answered;
  int status = 0;
  /// The body, or the system's words for a failure.
  std::string text;
  float latency_ms = 0;
  /// The time ran out before there was a connection, as it does behind a firewall.
  bool never_connected = false;
  /// By name in lower case.
  std::map<std::string, std::string> headers;
};

/// One command for a POSIX shell that posts the body. Nothing in it is expanded or run.
std::string curl_command(const Url& url, std::string_view body);

/// What a task needs before it can go on.
struct Step {
  /// To be sent all at once.
  std::vector<Call> calls;
  /// 0 for no limit.
  int timeout_ms = 0;
  /// How long to wait before sending them.
  int pause_ms = 0;
  /// The calls ask whether bots are up, so a host that runs a bot's program restarts it first if need be.
  bool is_probe = false;
};

/// Work that makes calls, as a state machine: a game, a match, a probe. host::Player drives every task
/// natively, and one loop in the Worker does in the page.
class Task {
 public:
  virtual ~Task() = default;

  /// Works for a few milliseconds. If it gives calls, their replies go to `answer` before the next step.
  virtual Step step() = 0;
  virtual void answer(std::span<const Reply> /*replies*/) {}
  virtual bool over() const = 0;
};

}  // namespace palestra::net
