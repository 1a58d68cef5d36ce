// The parts of the league's benchmark that need the core itself. run.mjs calls it, and reads its JSON.
#include <algorithm>
#include <chrono>
#include <ctime>
#include <fstream>
#include <iostream>
#include <iterator>

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/games/darwin.hpp"
#include "core/games/jobs.hpp"
#include "core/games/nibbles.hpp"
#include "core/league/journal.hpp"
#include "core/nibbles/referee.hpp"

namespace {

using namespace palestra;

double cpu_seconds() {
  return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

league::Journal read_journal(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  return {path, std::string(std::istreambuf_iterator<char>(file), {})};
}

games::Ticket ticket_of(const league::League& league, int number) {
  return games::ticket_for(league, {.match = {number, 0, league.draw().find(number)->seats}});
}

std::string play(games::Ticket ticket) {
  games::JobTask task(std::move(ticket));
  while (!task.over()) task.step();
  return task.outcome().line;
}

void play_bare_nibbles(const games::Ticket& ticket) {
  const JsonView json = ticket.setup.rules.view();
  const nibbles::Rules rules = nibbles::read_rules(json);
  const int timeout_ms = json["timeout_ms"].integer();
  std::vector<nibbles::Endpoint> players;
  players.reserve(ticket.setup.players.size());
  for (const league::Entrant& entrant : ticket.setup.players) players.push_back(games::to_endpoint(entrant));
  for (int game = 0; game < json["games"].integer(); ++game) {
    nibbles::Referee referee(rules, identities_of(players), nibbles::game_seed(ticket.setup.seed, game / 2));
    while (!referee.game().over()) referee.play(referee.questions(players, timeout_ms).answers);
    std::swap(players[0], players[1]);
  }
}

/// The baseline for a run: the same games, straight from the engines, with nothing recorded.
Json play_bare(const std::string& path) {
  const league::Journal journal = read_journal(path);
  for (const int number : journal.league().draw().open()) {
    const games::Ticket ticket = ticket_of(journal.league(), number);
    if (ticket.game == "nibbles") {
      play_bare_nibbles(ticket);
    } else {
      darwin::play_match(games::darwin_setup(ticket.setup));
    }
  }
  return Json::object({{"matches", journal.league().draw().open().size()}});
}

/// Runs a program with its output thrown away.
Json measure(char** command) {
  const auto start = std::chrono::steady_clock::now();
  const pid_t child = fork();
  if (child == 0) {
    dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
    execv(command[0], command);
    _exit(127);
  }
  int status = 0;
  rusage usage{};
  if (wait4(child, &status, 0, &usage) < 0 || status != 0) throw std::runtime_error("the program failed");
  const auto seconds = [](timeval time) { return time.tv_sec + time.tv_usec / 1e6; };
  return Json::object(
      {{"wall", std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count()},
       {"cpu", seconds(usage.ru_utime) + seconds(usage.ru_stime)},
       {"megabytes", usage.ru_maxrss / 1024.0}});
}

/// The baseline for opening a journal: its lines parsed, and nothing done with them.
Json parse_lines(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  int lines = 0;
  for (std::string line; std::getline(file, line); ++lines) Json::parse(line, path);
  return Json::object({{"lines", lines}});
}

/// Plays a Swiss. The result that ends a round is the one that pays for pairing the next.
Json time_swiss(const std::string& path) {
  league::Journal journal = read_journal(path);
  const league::League& league = journal.league();
  double playing = 0;
  double slowest_pairing = 0;
  while (!league.finished()) {
    const bool ends_round = league.draw().open().size() == 1;
    const double start = cpu_seconds();
    const std::string line = play(ticket_of(league, *league.draw().open().begin()));
    const double played = cpu_seconds();
    journal.feed(line);
    playing += played - start;
    if (ends_round) slowest_pairing = std::max(slowest_pairing, cpu_seconds() - played);
  }
  return Json::object({{"pairing", slowest_pairing}, {"match", playing / league.draw().played_count()}});
}

}  // namespace

int main(int argc, char** argv) {
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  try {
    const std::string& mode = arguments.at(0);
    const std::string& path = arguments.at(1);
    const Json figures = mode == "measure" ? measure(argv + 2)
                         : mode == "bare"  ? play_bare(path)
                         : mode == "parse" ? parse_lines(path)
                                           : time_swiss(path);
    std::cout << figures.dump() << '\n';
  } catch (const std::exception& error) {
    std::cerr << "league_bench (measure PROGRAM... | bare JOURNAL | parse JOURNAL | swiss JOURNAL): "
              << error.what() << '\n';
    return 2;
  }
}
