#pragma once

#include <cstdint>
#include <functional>
#include <memory>

#include "core/games/game.hpp"
#include "host/bot_program.hpp"

namespace palestra::host {

/// Matches that are known in advance and need no journal.
struct SeriesPlan {
  const games::Game* game = nullptr;
  std::int64_t count = 1;
  /// Fewer are used if a bot keeps state, or if open files are short.
  int jobs = 1;
  /// The players are the same each time, but for their commands.
  std::function<games::Setup(std::int64_t index)> setup_of;
  /// It is called on any thread, with addresses in place of commands. By default it starts one game.
  std::function<std::unique_ptr<games::Match>(std::int64_t index, games::Setup)> start;
  /// It is called on this thread, in order, with each match that is over.
  std::function<void(std::int64_t index, const games::Match&)> take;
};

/// Gives false if a stop signal cut it short.
bool play_series(const SeriesPlan& plan, ProgramSettings& programs);

}  // namespace palestra::host
