#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/games/series.hpp"
#include "core/league/dispatcher.hpp"

// Turns a league's jobs into games. The page and the host both go round one loop:
//   Dispatcher::next, ticket_for, a JobTask to its end, lines_for, store and feed them, report.
namespace palestra::games {

/// Throws InputError if the journal is of a game, or has rules, that this release does not know.
const Game& game_of(const league::Settings& settings);

using Job = league::Dispatcher::Job;

/// All that a job needs of its league, so that another thread or a Worker can do it.
struct Ticket {
  std::string game;
  Job::Kind kind = Job::Kind::play;
  league::Result match;
  /// Its players are those who do not forfeit, in the order of their seats; or the one to probe.
  Setup setup;
  /// As a Series takes them.
  std::vector<int> repeat_offenders;
  /// It is a comparison's pair of games, and not the game's usual match.
  bool is_pair = false;
  /// The most pairs of games to add if the match is drawn.
  int deciders = 0;
};

struct Outcome {
  /// The journal's line for a match that was played to its end.
  std::string line;
  /// Otherwise the index, among the ticket's players, of the one whose server is down.
  int down = -1;
  /// Why it is down. After a probe that found it up: why it will lose games all the same, if it will.
  std::string problem;
};

class JobTask : public net::Task {
 public:
  explicit JobTask(Ticket ticket);

  net::Step step() override;
  void answer(std::span<const net::Reply> replies) override { task().answer(replies); }
  bool over() const override { return probe_ ? probe_->over() : !match_ || match_->over(); }

  Outcome outcome() const;

 private:
  net::Task& task();

  Ticket ticket_;
  /// A drop has neither, nor has a match with nobody to play against.
  std::optional<Probe> probe_;
  std::unique_ptr<Match> match_;
  /// The match, if it is one.
  const Series* series_ = nullptr;
  /// A match of the game's own that was drawn. `match_` then holds its deciding games.
  std::unique_ptr<Match> drawn_;
};

league::Dispatcher make_dispatcher(const league::League& league);
Ticket ticket_for(const league::League& league, const Job& job);
/// The journal's line for a match with that result and record.
std::string result_line(const Ticket& ticket, const Result& result, Json record);
/// What the journal gains from a job. It is nothing if the host has meanwhile changed the draw.
std::string lines_for(const league::League& league, const league::Dispatcher& dispatcher, const Job& job,
                      const Outcome& outcome);
void report(league::Dispatcher& dispatcher, const Job& job, const Outcome& outcome);

Json to_json(const Ticket& ticket);
Ticket read_ticket(JsonView json);

/// What a played match was played from.
Setup setup_of(const league::League& league, const league::Match& match);

/// The version of the engine that played the last match of an unfinished league, if it is not this one.
std::optional<int> other_engine(const league::League& league,
                                const std::function<Json(const league::Match&)>& record_of);

}  // namespace palestra::games
