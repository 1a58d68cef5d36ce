#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "wasm/browser/worker.hpp"
#include "wasm/players/bot_state.hpp"
#include "wasm/worker/job.hpp"

namespace palestra::page {

/// Calls the bots of one game outside any match, from a Worker.
class BotCaller {
 public:
  struct Outcome {
    BotState state;
    net::Reply reply;
    /// Those of a check.
    std::vector<games::Finding> findings;
  };
  using Done = std::function<void(const Outcome&)>;

  explicit BotCaller(const games::Game& game) : game_(game) {}
  const games::Game& game() const { return game_; }

  /// Each gives a number for `cancel`. The rules' timeout may be 0, for none.
  int probe(const std::string& url, const Json& rules, Done done);
  /// A probe, and then, if the bot is up, all of `palestra bot check`.
  int check(const std::string& url, const Json& rules, Done done);
  /// Posts one body. The state tells only whether an answer came.
  int ask(const std::string& url, std::string_view body, int timeout_ms, Done done);
  void cancel(int number);

 private:
  int send(Json order, Done done);

  const games::Game& game_;
  std::optional<browser::Worker> worker_;
  std::map<int, Done> pending_;
  int last_number_ = 0;
};

std::unique_ptr<worker::Job> make_caller_job();

}  // namespace palestra::page
