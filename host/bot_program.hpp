#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "core/common/error.hpp"
#include "core/games/game.hpp"
#include "host/child_process.hpp"
#include "host/http_client.hpp"

// Players that are given as "run:COMMAND", whose servers the host starts and stops.
namespace palestra::host {

/// What all the copies of all a run's programs share. Any thread may use it.
class ProgramSettings {
 public:
  /// 0 for no limit.
  int memory_mb = 0;
  int start_seconds = 60;
  /// For the logs. If it is empty, a new temporary folder is made when one is first needed.
  std::string log_folder;

  /// All copies of a player's program write to one log.
  std::string log_of(const std::string& player);
  /// By player.
  std::map<std::string, std::string> logs() const;

  /// Keeps a sentence for the user, unless it has been said already.
  void note(const std::string& news);
  std::vector<std::string> take_notes();

 private:
  mutable std::mutex mutex_;
  std::map<std::string, std::string> logs_;
  std::vector<std::string> notes_;
  std::size_t notes_taken_ = 0;
};

/// A program did not come to answer. The message has the end of its output.
class StartFailure : public InputError {
 public:
  StartFailure(std::string name, const std::string& why)
      : InputError(name + " did not start: " + why),
        player(std::move(name)),
        problem("it did not start: " + why) {}

  std::string player;
  std::string problem;
};

/// One copy of one player's program. It keeps its port when it is restarted.
class BotProgram {
 public:
  BotProgram(const games::Game& game, const games::Setup& setup, const games::Entrant& player,
             ProgramSettings& settings);
  BotProgram(const BotProgram&) = delete;
  BotProgram& operator=(const BotProgram&) = delete;
  ~BotProgram();

  const games::Entrant& player() const { return player_; }
  const net::Url& url() const { return url_; }
  bool missed_a_call() const { return missed_a_call_; }

  /// Starts it, or restarts it if it has crashed or hangs, and waits until it answers. Throws StartFailure.
  void ensure_up(const std::function<bool()>& give_up);
  /// Tells it of a call that got no answer. If the program has ended, the reply then says how.
  void explain(net::Reply& reply);

 private:
  void start(const std::function<bool()>& give_up);

  const games::Protocol& protocol_;
  Json rules_;
  games::Entrant player_;
  ProgramSettings& settings_;
  std::string command_;
  net::Url url_;
  std::optional<ChildProcess> process_;
  bool missed_a_call_ = false;
};

}  // namespace palestra::host
