#include "cli/series_report.hpp"

#include <fmt/core.h>

#include "cli/words.hpp"

namespace palestra::cli {

SeriesReport::SeriesReport(const SeriesOptions& options, const games::Setup& setup, Json rules,
                           std::span<const std::string_view> cause_names)
    : options_(options),
      setup_(setup),
      rules_(std::move(rules)),
      cause_names_(cause_names),
      totals_(setup.players.size(), {.causes = std::vector<std::int64_t>(cause_names.size())}) {}

void SeriesReport::add(const GameReport& game, Progress& progress) {
  if (played_++ == 0) print_heading();
  for (int seat = 0; seat < static_cast<int>(totals_.size()); ++seat)
    add_seat(seat, game.seats[seat], progress);
  if (options_.json) {
    fmt::print("{}{}", played_ == 1 ? "" : ",", game.json().dump());
  } else if (lists_games()) {
    progress.clear();
    fmt::print("Game {}: {}\n", played_, counted(game.turns, "turn"));
    for (const std::string& line : game.lines()) fmt::print("  {}\n", line);
  }
}

void SeriesReport::finish() {
  if (played_ == 0) print_heading();
  options_.json ? print_json_score() : print_score_table();
}

void SeriesReport::add_seat(int seat, const SeatReport& report, Progress& progress) {
  Total& total = totals_[seat];
  // A fault may cost no game, or be lost among thousands, so each bot's first is told at once.
  if (total.faults == 0 && report.faults > 0) {
    progress.clear();
    fmt::print(stderr, "Player {} ({}) faulted in game {}: {}\n", seat + 1, setup_.players[seat].url, played_,
               report.first_fault);
  }
  ++total.games[static_cast<int>(report.standing)];
  if (report.cause) ++total.causes[*report.cause];
  total.faults += report.faults;
  total.timed_answers += report.timed_answers;
  total.total_latency_ms += report.total_latency_ms;
}

/// It waits for the first game, so that a bot that does not start leaves no half of a document.
void SeriesReport::print_heading() const {
  if (!options_.json) return fmt::print("Seed {}\n", options_.seed);
  fmt::print(R"({{"seed":{},"rules":{},"games":[)", options_.seed, rules_.dump());
}

void SeriesReport::print_json_score() const {
  Json score = Json::array();
  for (std::size_t seat = 0; seat < totals_.size(); ++seat) {
    const Total& total = totals_[seat];
    Json causes = Json::object();
    for (std::size_t cause = 0; cause < cause_names_.size(); ++cause) {
      if (total.causes[cause] > 0) causes.set(cause_names_[cause], total.causes[cause]);
    }
    const auto [won, drawn, lost] = total.games;
    score.push(
        Json::object({{"won", won},
                      {"drawn", drawn},
                      {"lost", lost},
                      {"causes", std::move(causes)},
                      {"faults", total.faults},
                      {"mean_latency_ms",
                       total.timed_answers > 0 ? Json(total.total_latency_ms / total.timed_answers) : Json()},
                      {"id", seat + 1},
                      {"name", setup_.players[seat].name}}));
  }
  fmt::print("],{}\n",
             options_.programs.with_logs(Json::object({{"score", std::move(score)}})).dump().substr(1));
}

void SeriesReport::print_score_table() const {
  constexpr std::string_view row = "{:>2}  {:<24} {:>7} {:>7} {:>7} {:>7} {:>9}  {}\n";
  std::vector<std::string> names;
  names.reserve(totals_.size());
  for (const games::Entrant& player : setup_.players) names.push_back(player.name);
  names = shortened(names, 24);
  fmt::print("\n");
  fmt::print(row, "id", "player", "won", "drawn", "lost", "faults", "latency", "ended by");
  for (std::size_t seat = 0; seat < totals_.size(); ++seat) {
    const Total& total = totals_[seat];
    std::string causes;
    for (std::size_t cause = 0; cause < cause_names_.size(); ++cause) {
      if (total.causes[cause] == 0) continue;
      causes += fmt::format("{}{} {}", causes.empty() ? "" : ", ", cause_names_[cause], total.causes[cause]);
    }
    const auto [won, drawn, lost] = total.games;
    fmt::print(row, seat + 1, names[seat], won, drawn, lost, total.faults,
               total.timed_answers > 0
                   ? fmt::format("{:.2f} ms", total.total_latency_ms / total.timed_answers)
                   : "-",
               causes.empty() ? "-" : causes);
  }
  options_.programs.print_logs();
}

}  // namespace palestra::cli
