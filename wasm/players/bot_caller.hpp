#pragma once

#include <array>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "core/nibbles/protocol.hpp"
#include "core/nibbles/url.hpp"
#include "wasm/browser/worker.hpp"
#include "wasm/worker/job.hpp"

namespace palestra::page {

enum class Readiness {
  ready,
  not_listening,
  silent,
  no_cors,
  blocked_port,
  blocked_mixed,
  blocked_local,
  wrong_answer
};
/// With "readiness." or "remedy." before them, these are keys of strings.
constexpr std::array<std::string_view, 8> readiness_names{"ready",         "not-listening", "silent",
                                                          "no-cors",       "blocked-port",  "blocked-mixed",
                                                          "blocked-local", "wrong-answer"};

/// How one request to a bot went.
struct BotState {
  Readiness readiness = Readiness::ready;
  nibbles::Reply reply;
  nibbles::Answer answer;

  std::string summary() const;
  /// What to do about it; empty if the bot is ready.
  std::string remedy(const nibbles::Url& url) const;
};

/// Sends single requests to bots from a Worker, and finds out why one failed.
class BotCaller {
 public:
  using Done = std::function<void(const BotState&)>;

  /// `timeout_ms` is 0 for none. Gives a number for `cancel`.
  int call(const nibbles::Url& url, std::string_view body, int timeout_ms, Done done);
  void cancel(int number);

 private:
  void finish(int number, const BotState& state);

  std::optional<browser::Worker> worker_;
  std::map<int, Done> pending_;
  int last_number_ = 0;
};

/// While it lives, a URL is in a game of this page, and must be neither probed nor put in another.
class UrlInPlay {
 public:
  explicit UrlInPlay(const nibbles::Url& url);
  UrlInPlay(const UrlInPlay&) = delete;
  UrlInPlay& operator=(const UrlInPlay&) = delete;
  ~UrlInPlay();

  static bool holds(const nibbles::Url& url);

 private:
  std::string identity_;
};

/// Sends single requests for a BotCaller.
std::unique_ptr<worker::Job> make_probe_job();

}  // namespace palestra::page
