#pragma once

#include <functional>
#include <list>
#include <optional>

#include "host/bot_program.hpp"

namespace palestra::host {

/// The one native loop that drives every task: a game, a match, a probe, a checkup. Each job has one, with
/// its own connections and its own copies of the players' programs.
class TaskDriver {
 public:
  /// `give_up` is asked many times a second.
  TaskDriver(ProgramSettings& programs, std::function<bool()> give_up);

  /// Starts the programs among the players, and puts their addresses in place of their commands. Throws
  /// StartFailure.
  void start_programs(const games::Game& game, games::Setup& setup);

  /// Gives false if it gave up before the task was over. Throws StartFailure if a program cannot be
  /// restarted.
  bool run(net::Task& task);

  /// Closes its connections, each of which may keep a simple server from serving anybody else.
  void hang_up();

 private:
  BotProgram* program_at(const net::Url& url);

  ProgramSettings& settings_;
  std::function<bool()> give_up_;
  /// Made on first use, as it takes some open files.
  std::optional<HttpClient> client_;
  /// The most recently used come first.
  std::list<BotProgram> programs_;
};

}  // namespace palestra::host
