#include "core/league/journal.hpp"

#include <map>
#include <set>

#include <fmt/core.h>

#include "core/common/error.hpp"
#include "core/common/text.hpp"
#include "core/league/look_ahead.hpp"

namespace palestra::league {
namespace {

constexpr std::string_view result_start = R"({"type":"match",)";

/// Folded names, each with the number of its last namesake.
using TakenNames = std::map<std::string, int>;

/// "Name", then "Name (2)", and so on.
std::string unused_name(std::string_view wanted, TakenNames& taken) {
  std::string base = printable(trim(printable(wanted, SIZE_MAX)), max_name_characters);
  if (base.empty()) base = "Unnamed";
  std::string name = base;
  while (!taken.emplace(folded_name(name), 1).second)
    name = fmt::format("{} ({})", base, ++taken[folded_name(base)]);
  return name;
}

std::string reasoned_line(Json line, std::string_view reason) {
  if (!trim(reason).empty()) line.set("reason", printable(trim(reason), max_reason_characters));
  return seal(line);
}

std::string reason_of(JsonView line) {
  const auto reason = line.find("reason");
  return reason ? printable(reason->text(), max_reason_characters) : "";
}

/// In a record's game g, seat s is player (s + g) modulo their number.
void count_faults(const Json& record, std::vector<Seat>& seats) {
  std::vector<Seat*> players;
  for (Seat& seat : seats) {
    if (!seat.forfeit) players.push_back(&seat);
  }
  const std::optional<JsonView> games =
      record.view().is_object() ? record.view().find("games") : std::nullopt;
  const int count = static_cast<int>(players.size());
  int index = 0;
  for (const JsonView game : games ? games->items() : std::vector<JsonView>()) {
    const std::optional<JsonView> faults = game.find("faults");
    std::set<std::pair<int, int>> seen;
    for (const JsonView fault : faults ? faults->items() : std::vector<JsonView>()) {
      const int seat = fault["id"].integer(1, count) - 1;
      const int way = fault["cause"].choice(fault_names);
      if (seen.emplace(seat, way).second) ++players[(seat + index) % count]->faults[way];
    }
    ++index;
  }
}

/// 3 rather than 3.0.
Json score_json(double score) {
  const auto whole = static_cast<long long>(score);
  return static_cast<double>(whole) == score ? Json(whole) : Json(score);
}

}  // namespace

Journal::Journal(std::string source, std::string_view bytes) : Journal(std::move(source)) {
  feed(bytes);
  finish();
}

void Journal::feed(std::string_view bytes) {
  reader_.feed(bytes, [this](std::string_view line, int number) { read_line(line, number); });
}

void Journal::finish() {
  reader_.finish([this](std::string_view line, int number) { read_line(line, number); });
  if (!league_) {
    throw InputError(
        Message(reader_.torn_line() == 0 ? "journal.empty" : "journal.other-file").at(reader_.source()));
  }
  if (!league_->founded()) {
    throw InputError(Message("journal.cut-short").at(reader_.source()));
  }
}

void Journal::read_header(std::string_view line) {
  const Json header = Json::parse(line, Message("journal.json"));
  check_format(header.view(), journal_format, journal_version);
  league_.emplace(read_settings(header.view()), header.view()["entrants"].integer(2, max_entrants));
  fingerprints_.emplace_back().add_text(line);
}

void Journal::read_line(std::string_view line, int number) {
  if (!league_) return read_header(line);
  League& league = *league_;
  if (line.starts_with(result_start)) return league.record(read_result(line), number);

  const Json document = Json::parse(line, Message("journal.json"));
  const JsonView json = document.view();
  const std::string& type = json["type"].text();
  const int entrant_count = league.draw().entrant_count();
  if (type == "enter" && json["entrant"].integer() == entrant_count + 1) {
    league.enter(read_entrant(json), number);
    fingerprints_.push_back(fingerprints_.back());
    fingerprints_.back().add_text(line);
  } else if (type == "enter" || !league.founded()) {
    throw InputError(Message("journal.entrant-missing", {{"number", entrant_count + 1}}));
  } else if (type == "retire") {
    league.retire(json["entrant"].integer(1, entrant_count) - 1, reason_of(json), number);
  } else if (type == "url") {
    league.change_url(json["entrant"].integer(1, entrant_count) - 1, printable(json["url"].text(), SIZE_MAX),
                      number);
  } else if (type == "rename") {
    league.rename(json["entrant"].integer(1, entrant_count) - 1,
                  printable(json["name"].text(), max_name_characters), number);
  } else if (type == "void") {
    league.make_void(json["match"].integer(1), reason_of(json), number);
  } else {
    throw InputError(Message("journal.unknown-line", {{"type", printable(type)}}));
  }
}

bool looks_like_a_journal(std::string_view bytes) {
  std::string start(bytes.substr(0, 128));
  // Without its zeros, UTF-16 can be searched too.
  std::erase(start, '\0');
  std::erase(start, ' ');
  return start.find(fmt::format(R"("format":"{})", journal_format)) != std::string::npos;
}

std::string founding_lines(const Settings& settings, std::vector<Entrant> entrants) {
  const int count = static_cast<int>(entrants.size());
  const League league(settings, count);
  Settings stored = league.settings();
  // While each player has half of the others yet to meet, a round can always be paired (Dirac's theorem).
  stored.looks_ahead = stored.format == Format::swiss && stored.match_size == 2 && count > 4 &&
                       count <= max_look_ahead_players && stored.rounds > (count + 1) / 2;
  stored.deciders = stored.format == Format::cup ? usual_deciders : 0;
  Json header = Json::object({{"format", journal_format}, {"version", journal_version}});
  header.set_all(to_json(stored));
  header.set("title", printable(trim(settings.title), max_name_characters)).set("entrants", entrants.size());
  return seal(header) + entry_lines(league, std::move(entrants));
}

std::string entry_lines(const League& league, std::vector<Entrant> newcomers) {
  return entry_lines(league, std::move(newcomers), -1);
}

std::string entry_lines(const League& league, std::vector<Entrant> newcomers, int replaced) {
  league.check_entry(static_cast<int>(newcomers.size()));
  TakenNames taken;
  for (const Entrant& entrant : league.entrants()) taken.emplace(folded_name(entrant.name), 1);
  if (replaced >= 0) taken.erase(lower_case(league.entrants()[replaced].name));
  int number = league.draw().entrant_count();
  std::string lines;
  for (Entrant& newcomer : newcomers) {
    newcomer.name = unused_name(newcomer.name, taken);
    lines += seal(Json::object({{"type", "enter"}, {"entrant", ++number}}).set_all(to_json(newcomer)));
  }
  return lines;
}

std::string retirement_line(const League& league, int entrant, std::string_view reason) {
  league.check_present(entrant);
  return reasoned_line(Json::object({{"type", "retire"}, {"entrant", entrant + 1}}), reason);
}

std::string url_line(const League& league, int entrant, std::string_view url) {
  league.check_present(entrant);
  return seal(Json::object({{"type", "url"}, {"entrant", entrant + 1}, {"url", url}}));
}

std::string rename_line(const League& league, int entrant, std::string_view name) {
  const std::string clean(trim(printable(trim(name), max_name_characters - 1)));
  if (folded_name(clean).empty()) throw InputError(Message("league.blank-name"));
  for (int other = 0; other < league.draw().entrant_count(); ++other) {
    if (other == entrant || folded_name(league.entrants()[other].name) != folded_name(clean)) continue;
    throw InputError(Message("league.name-taken", {{"name", league.entrants()[other].name}}));
  }
  return seal(Json::object({{"type", "rename"}, {"entrant", entrant + 1}, {"name", clean}}));
}

std::string void_line(const League& league, int number, std::string_view reason) {
  league.played_match(number);
  return reasoned_line(Json::object({{"type", "void"}, {"match", number}}), reason);
}

std::string result_line(const Result& result, Seed seed, Json record) {
  Json entrants = Json::array();
  Json places = Json::array();
  Json scores = Json::array();
  std::vector<int> forfeits;
  for (const Seat& seat : result.seats) {
    entrants.push(seat.entrant + 1);
    places.push(seat.place);
    scores.push(score_json(seat.score));
    if (seat.forfeit) forfeits.push_back(seat.entrant + 1);
  }
  Json line = Json::object({{"type", "match"},
                            {"match", result.number},
                            {"entrants", std::move(entrants)},
                            {"places", std::move(places)},
                            {"scores", std::move(scores)},
                            {"seed", seed}});
  if (!forfeits.empty()) line.set("forfeits", Json::array_of(forfeits));
  if (result.voided > 0) line.set("voided", result.voided);
  if (!result.seats.empty() && result.seats[0].drawn_games > 0)
    line.set("drawn", int{result.seats[0].drawn_games});
  return seal(line.set("record", std::move(record)));
}

Result read_result(std::string_view line) {
  // The record comes last and is most of the line. Its checksum vouches for it, so it need not be parsed.
  const std::string head = std::string(line.substr(0, line.find(R"(,"record":)"))) + "}";
  const Json document = Json::parse(head, Message("journal.json"));
  const JsonView json = document.view();
  Result result{.number = json["match"].integer(1)};
  if (const auto voided = json.find("voided")) result.voided = voided->integer(0);
  const std::vector<JsonView> entrants = json["entrants"].items(max_seats);
  const std::vector<JsonView> places = json["places"].items();
  const std::vector<JsonView> scores = json["scores"].items();
  if (places.size() != entrants.size() || scores.size() != entrants.size()) {
    json.fail(Message("journal.places"));
  }
  result.seats.reserve(entrants.size());
  for (std::size_t seat = 0; seat < entrants.size(); ++seat) {
    result.seats.push_back({.entrant = entrants[seat].integer(1, max_entrants) - 1,
                            .place = places[seat].integer(1, static_cast<int>(entrants.size())),
                            .score = scores[seat].number(0, 1e9)});
  }
  if (const auto forfeits = json.find("forfeits")) {
    for (const JsonView absent : forfeits->items()) {
      for (Seat& seat : result.seats) seat.forfeit |= seat.entrant + 1 == absent.integer();
    }
  }
  if (const auto drawn = json.find("drawn")) {
    for (Seat& seat : result.seats) seat.drawn_games = static_cast<std::uint8_t>(drawn->integer(0, 2));
  }
  if (line.find(R"("faults":)", head.size()) != std::string_view::npos)
    count_faults(read_record(line), result.seats);
  return result;
}

Json read_record(std::string_view line) {
  const Json document = Json::parse(line, Message("journal.match-line"));
  return Json(document.view()["record"]);
}

}  // namespace palestra::league
