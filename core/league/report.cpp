#include "core/league/report.hpp"

#include <cmath>

#include <fmt/core.h>

#include "core/common/formats.hpp"
namespace palestra::league {
namespace {

constexpr std::array<std::string_view, 3> state_names = {"open", "played", "walkover"};
constexpr std::array<std::string_view, 5> act_names = {"enter", "retire", "url", "void", "rename"};

double tenths(double value) {
  return std::round(value * 10) / 10;
}

std::string describe_duel(const League& league, const Match& match) {
  const std::string& first = league.entrants()[match.seats[0].entrant].name;
  const std::string& second = league.entrants()[match.seats[1].entrant].name;
  if (match.is_open()) return fmt::format("{} v {}", first, second);
  if (match.seats[0].forfeit || match.seats[1].forfeit) {
    if (match.is_drawn()) return fmt::format("{} and {} both forfeit", first, second);
    const bool first_wins = match.seats[1].forfeit;
    return fmt::format("{} beats {} by {}", first_wins ? first : second, first_wins ? second : first,
                       match.is_played() ? "forfeit" : "walkover");
  }
  return fmt::format("{} {}-{} {}", first, score_text(match.seats[0].score), score_text(match.seats[1].score),
                     second);
}

std::string describe_result(const League& league, const Match& match) {
  if (match.seats.size() == 1) return league.entrants()[match.seats[0].entrant].name + " has a bye";
  if (match.seats.size() == 2) return describe_duel(league, match);
  std::string text;
  for (const int entrant : match.finishing_order()) {
    const Seat& seat = *match.seat_of(entrant);
    const std::string& name = league.entrants()[entrant].name;
    if (!text.empty()) text += ", ";
    text += seat.forfeit      ? name + " forfeits"
            : match.is_open() ? name
                              : fmt::format("{}. {} {}", seat.place, name, score_text(seat.score));
  }
  return text;
}

/// Faults are listed only where there are some.
void add_faults(Json& object, const Faults& faults) {
  if (faults == Faults{}) return;
  Json counts = Json::object();
  for (std::size_t way = 0; way < faults.size(); ++way) {
    if (faults[way] > 0) counts.set(fault_names[way], faults[way]);
  }
  object.set("faults", std::move(counts));
}

/// The last columns of a CSV, which it has only if some bot has faulted.
constexpr std::string_view fault_heads = ",timeout,unreachable,bad_answer";
std::string fault_cells(const Faults& faults) {
  return fmt::format(",{},{},{}", faults[0], faults[1], faults[2]);
}

}  // namespace

std::string group_letters(int group) {
  const std::string last(1, static_cast<char>('A' + group % 26));
  return group < 26 ? last : group_letters(group / 26 - 1) + last;
}

std::string score_text(double score) {
  return fmt::format("{}", std::round(score * 100) / 100 + 0.0);
}

std::string describe_stage(const League& league, const Match& match) {
  switch (match.stage) {
    case Stage::round: return fmt::format("Round {}", match.round);
    case Stage::challenge: return "Challenge";
    case Stage::heat: return fmt::format("Heat {}{}", match.round, group_letters(match.group));
    case Stage::group: return "Group " + group_letters(match.group);
    case Stage::third_place: return "Third place";
    case Stage::final: return "Final";
    case Stage::knockout: break;
  }
  const int size = knockout_size(league.draw(), match);
  return size == 4 ? "Semi-final" : size == 8 ? "Quarter-final" : fmt::format("Last {}", size);
}

std::string describe_faults(const Faults& faults) {
  std::string text;
  for (std::size_t way = 0; way < faults.size(); ++way) {
    if (faults[way] == 0) continue;
    text += fmt::format("{}{} in {} game{}", text.empty() ? "" : " and ", fault_verbs[way], faults[way],
                        faults[way] == 1 ? "" : "s");
  }
  return text;
}

std::vector<std::string> fault_lines(const League& league, const std::vector<Row>& rows) {
  std::vector<std::string> lines;
  for (const Row& row : rows) {
    const std::string faults = describe_faults(row.tally.faults);
    if (!faults.empty()) lines.push_back(fmt::format("{} {}.", league.entrants()[row.entrant].name, faults));
  }
  return lines;
}

std::string describe_match(const League& league, const Match& match) {
  std::string text = describe_result(league, match);
  if (league.settings().deciders > 0 && match.is_knockout() && match.player_count() == 2 &&
      match.is_played() && match.is_drawn()) {
    text += fmt::format("; still level after the deciding games, so {} goes through as the better seed",
                        league.entrants()[match.winner()].name);
  }
  for (const Seat& seat : match.seats) {
    const std::string faults = describe_faults(seat.faults);
    if (!faults.empty()) text += fmt::format("; {} {}", league.entrants()[seat.entrant].name, faults);
  }
  return text;
}

std::string describe_act(const League& league, const Act& act) {
  const std::string reason = act.text.empty() ? "" : ": " + act.text;
  if (act.kind == Act::Kind::make_void) return fmt::format("Match {} was voided{}", act.subject, reason);
  const std::string& name = league.entrants()[act.subject].name;
  if (act.kind == Act::Kind::rename) return fmt::format("{} is now called {}", act.text, name);
  if (act.kind == Act::Kind::change_url) return fmt::format("{} moved to {}", name, act.text);
  return name + (act.kind == Act::Kind::enter ? " entered" : " retired") + reason;
}

Json standings_json(const League& league, const std::vector<Row>& rows) {
  Json table = Json::array();
  int rank = 0;
  for (const Row& row : rows) {
    const Tally& tally = row.tally;
    Json entry =
        Json::object({{"rank", ++rank},
                      {"name", league.entrants()[row.entrant].name},
                      {"played", tally.played},
                      {"won", tally.won},
                      {"drawn", tally.drawn},
                      {"lost", tally.lost},
                      {"byes", tally.byes},
                      {"points", tally.points},
                      {"scored", tally.scored},
                      {"conceded", tally.conceded},
                      {"elo", tenths(row.rating.elo)},
                      {"interval", Json::array().push(tenths(row.rating.low)).push(tenths(row.rating.high))},
                      {"running_elo", tenths(row.running_elo)},
                      {"retired", league.draw().is_withdrawn(row.entrant)}});
    if (league.settings().format == Format::swiss) entry.set("buchholz", tally.buchholz);
    add_faults(entry, tally.faults);
    table.push(std::move(entry));
  }
  return Json::object({{"title", league.settings().title},
                       {"game", league.settings().game},
                       {"format", name_of(league.settings().format)},
                       {"seed", league.settings().seed},
                       {"finished", league.finished()},
                       {"matches", league.draw().played_count()},
                       {"expected_matches", league.expected_matches()},
                       {"table", std::move(table)}});
}

Json to_json(const League& league, const Match& match) {
  Json seats = Json::array();
  for (const Seat& seat : match.seats) {
    Json entry = Json::object({{"name", league.entrants()[seat.entrant].name}, {"forfeit", seat.forfeit}});
    if (!match.is_open()) entry.set("place", seat.place).set("score", seat.score);
    add_faults(entry, seat.faults);
    seats.push(std::move(entry));
  }
  return Json::object({{"match", match.number},
                       {"stage", stage_names[static_cast<int>(match.stage)]},
                       {"round", match.round},
                       {"group", match.group + 1},
                       {"state", state_names[static_cast<int>(match.state)]},
                       {"seed", league.match_seed(match.number)},
                       {"voided", match.voided},
                       {"seats", std::move(seats)}});
}

Json to_json(const League& league, const Act& act) {
  return Json::object({{"type", act_names[static_cast<int>(act.kind)]},
                       {"line", act.line},
                       {"text", describe_act(league, act)}});
}

std::string csv_field(std::string_view text) {
  return csv_cell(text);
}

std::string standings_csv(const League& league, const std::vector<Row>& rows) {
  std::string csv =
      "rank,name,played,won,drawn,lost,byes,points,buchholz,scored,conceded,elo,elo_low,elo_high,running_elo,"
      "retired";
  const bool faults = !fault_lines(league, rows).empty();
  csv.append(faults ? fault_heads : "").append("\r\n");
  int rank = 0;
  for (const Row& row : rows) {
    const Tally& tally = row.tally;
    csv += fmt::format("{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{}{}\r\n", ++rank,
                       csv_field(league.entrants()[row.entrant].name), tally.played, tally.won, tally.drawn,
                       tally.lost, tally.byes, tally.points, tally.buchholz, score_text(tally.scored),
                       score_text(tally.conceded), tenths(row.rating.elo), tenths(row.rating.low),
                       tenths(row.rating.high), tenths(row.running_elo),
                       league.draw().is_withdrawn(row.entrant), faults ? fault_cells(tally.faults) : "");
  }
  return csv;
}

std::string matches_csv(const League& league, const std::vector<const Match*>& matches) {
  bool faults = false;
  for (const Match* match : matches) {
    for (const Seat& seat : match->seats) faults = faults || seat.faults != Faults{};
  }
  std::string csv =
      fmt::format("match,stage,state,name,place,score,forfeit{}\r\n", faults ? fault_heads : "");
  for (const Match* match : matches) {
    const std::string stage = describe_stage(league, *match);
    for (const Seat& seat : match->seats) {
      csv += fmt::format("{},{},{},{},{},{}{}\r\n", match->number, stage,
                         state_names[static_cast<int>(match->state)],
                         csv_field(league.entrants()[seat.entrant].name),
                         match->is_open() ? "," : fmt::format("{},{}", seat.place, score_text(seat.score)),
                         seat.forfeit, faults ? fault_cells(seat.faults) : "");
    }
  }
  return csv;
}

}  // namespace palestra::league
