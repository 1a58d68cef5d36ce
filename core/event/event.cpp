#include "core/event/event.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "core/common/text.hpp"

namespace palestra::event {
namespace {

Json parse_line(std::string_view line) {
  // A match's record comes last, and is not needed here.
  const std::size_t record = line.find(R"(,"record":)");
  return Json::parse(
      record == std::string_view::npos ? std::string(line) : std::string(line.substr(0, record)) + "}",
      "JSON");
}

}  // namespace

const Team* Event::find_team(std::int64_t id) const {
  return id >= 1 && id <= std::ssize(teams_) && !teams_[id - 1].removed ? &teams_[id - 1] : nullptr;
}

std::vector<const Team*> Event::ranking() const {
  std::vector<const Team*> order;
  for (const Team& team : teams_) {
    if (!team.removed) order.push_back(&team);
  }
  std::stable_sort(order.begin(), order.end(), [](const Team* a, const Team* b) {
    return std::tuple(a->played > 0, a->rating.elo) > std::tuple(b->played > 0, b->rating.elo);
  });
  return order;
}

Team& Event::team_in(JsonView line) {
  return teams_[line["team"].integer(1, static_cast<int>(teams_.size())) - 1];
}

void Event::apply(std::string_view line, Place place) {
  ++revision_;
  const Json document = parse_line(line);
  const JsonView json = document.view();
  if (!begun()) {
    check_format(json, event_format, event_version);
    settings_ = {printable(json["title"].text(), league::max_name_characters),
                 static_cast<Seed>(json["seed"].integer64(0, max_seed)), json["game"].text(),
                 Json(json["rules"]), json["seats"].integer(2, league::max_seats)};
    return;
  }
  const std::string& type = json["type"].text();
  if (type == "match") {
    apply_match(line, place);
  } else if (type == "team") {
    const int id = static_cast<int>(teams_.size()) + 1;
    teams_.push_back(
        {.id = json["team"].integer(id, std::min(id, house_entrant)), .address = json["address"].text()});
    versions_rated_.push_back(0);
    apply_change(teams_.back(), json, place);
  } else if (type == "change") {
    apply_change(team_in(json), json, place);
  } else if (type == "remove") {
    team_in(json).removed = true;
  } else if (type == "void") {
    matches_[json["match"].integer(1, static_cast<int>(matches_.size())) - 1].voided = true;
    rate_all_again();
  } else if (type == "pause") {
    paused_ = json["paused"].boolean();
  } else if (type == "deadline") {
    deadline_ = json["time"].integer64(0);
  } else if (type == "final") {
    FinalPlan& plan = final_.emplace(FinalPlan{league::read_settings(json), {}, json["show"].boolean()});
    for (const JsonView team : json["teams"].items())
      plan.teams.push_back(team.integer(1, static_cast<int>(teams_.size())));
    paused_ = false;
  } else if (type == "shown") {
    lines_shown_ = json["line"].integer(0);
  } else {
    throw InputError(Message("event.unknown-line", {{"type", printable(type)}}));
  }
}

void Event::apply_change(Team& team, JsonView line, Place place) {
  if (const auto name = line.find("name")) team.name = printable(name->text());
  if (const auto emoji = line.find("emoji")) team.emoji = printable(emoji->text());
  if (const auto key = line.find("key_hash")) team.key_hash = key->text();
  if (const auto approved = line.find("approved")) team.approved = approved->boolean();
  const auto url = line.find("url");
  const auto dna = line.find("dna");
  if (url) team.url = url->text();
  if (dna) team.dna = dna->text();
  if (url || dna) team.versions.push_back(place);
}

void Event::apply_match(std::string_view line, Place place) {
  const Json document = parse_line(line);
  const JsonView json = document.view();
  const int number = static_cast<int>(matches_.size()) + 1;
  json["match"].integer(number, number);
  const league::Result result = league::read_result(line);
  const std::vector<JsonView> versions = json["versions"].items();
  if (versions.size() != result.seats.size() || versions.size() < 2) json.fail(Message("event.bad-match"));
  PracticeMatch match{place, json["time"].integer64(0), json["rated"].boolean()};
  if (const auto house = json.find("house")) match.house = house->text();
  for (std::size_t i = 0; i < versions.size(); ++i) {
    const league::Seat& seat = result.seats[i];
    const bool is_house = seat.entrant == house_entrant && !match.rated;
    if (!is_house && seat.entrant >= std::ssize(teams_)) json.fail(Message("event.bad-match"));
    const int version =
        is_house ? 0 : versions[i].integer(1, static_cast<int>(teams_[seat.entrant].versions.size()));
    match.seats.push_back({is_house ? 0 : seat.entrant + 1, version, seat.place,
                           static_cast<float>(seat.score), 0, seat.faults});
  }
  for (const PracticeSeat& seat : match.seats) {
    if (seat.team != 0) teams_[seat.team - 1].match_numbers.push_back(number);
  }
  rate(matches_.emplace_back(std::move(match)));
}

void Event::rate(PracticeMatch& match) {
  if (!match.rated || match.voided) return;
  std::vector<RecentRating*> ratings;
  std::vector<double> scores;
  const auto firsts = std::count_if(match.seats.begin(), match.seats.end(),
                                    [](const PracticeSeat& seat) { return seat.place == 1; });
  for (const PracticeSeat& seat : match.seats) {
    Team& team = teams_[seat.team - 1];
    if (std::exchange(versions_rated_[seat.team - 1], seat.version) != seat.version) team.rating.doubt();
    ++team.played;
    team.won += seat.place == 1 && firsts == 1 ? 1 : 0;
    team.lost += seat.place > 1 ? 1 : 0;
    ratings.push_back(&team.rating);
    scores.push_back(seat.score);
  }
  rate_match(ratings, scores);
  for (PracticeSeat& seat : match.seats) seat.elo = static_cast<float>(teams_[seat.team - 1].rating.elo);
}

void Event::rate_all_again() {
  for (Team& team : teams_) {
    team.rating = {};
    team.played = team.won = team.lost = 0;
  }
  versions_rated_.assign(teams_.size(), 0);
  for (PracticeMatch& match : matches_) rate(match);
}

RecentRating Event::present_rating(const Team& team) const {
  RecentRating rating = team.rating;
  if (versions_rated_[team.id - 1] != std::ssize(team.versions)) rating.doubt();
  return rating;
}

void Event::add_checked(Json& line, const TeamChange& change, int id) const {
  if (change.name) {
    const std::string name(trim(printable(*change.name, SIZE_MAX)));
    if (folded_name(name).empty() || count_characters(name) > max_team_name_characters) {
      throw InputError(Message("event.bad-name", {{"limit", max_team_name_characters}}));
    }
    for (const Team& other : teams_) {
      if (other.removed || other.id == id || folded_name(other.name) != folded_name(name)) continue;
      throw NameTaken(Message("event.name-taken", {{"name", other.name}}));
    }
    line.set("name", name);
  }
  if (change.emoji) {
    if (change.emoji->size() > max_emoji_bytes || count_characters(*change.emoji) > 10)
      throw InputError(Message("event.bad-emoji"));
    line.set("emoji", trim(printable(*change.emoji)));
  }
  if (change.url) line.set("url", *change.url).set("approved", change.approved);
  if (change.dna) {
    check_size(change.dna->size(), max_team_dna_bytes, "DNA");
    line.set("dna", *change.dna);
  }
}

std::string Event::sign_up_line(const TeamChange& change, std::string_view address,
                                std::string_view key_hash) const {
  int present = 0;
  int neighbours = 0;
  for (const Team& team : teams_) {
    present += team.removed ? 0 : 1;
    neighbours += !team.removed && team.address == address ? 1 : 0;
  }
  const int id = static_cast<int>(teams_.size()) + 1;
  if (present >= max_teams || id > house_entrant)
    throw InputError(Message("event.full", {{"limit", max_teams}}));
  if (!address.empty() && neighbours >= max_teams_an_address) {
    throw InputError(Message("event.address-full", {{"limit", max_teams_an_address}}));
  }
  if (!change.name) throw InputError(Message("event.bad-name", {{"limit", max_team_name_characters}}));
  Json line = Json::object({{"team", id}, {"address", address}, {"key_hash", key_hash}});
  add_checked(line, change, id);
  return act_line("team", line);
}

std::string Event::change_line(const Team& team, const TeamChange& change) const {
  if ((change.url || change.dna) && std::ssize(team.versions) >= max_versions) {
    throw InputError(Message("event.too-many-versions", {{"limit", max_versions}}));
  }
  Json line = Json::object({{"team", team.id}});
  add_checked(line, change, team.id);
  return act_line("change", line);
}

std::string Event::match_line(std::string_view match, const std::vector<int>& versions,
                              std::string_view house, bool rated, std::int64_t time) const {
  const Json document = Json::parse(match, "JSON");
  Json line = Json::object({{"match", matches_.size() + 1},
                            {"time", time},
                            {"rated", rated},
                            {"versions", Json::array_of(versions)}});
  if (!house.empty()) line.set("house", house);
  for (const char* key : {"entrants", "places", "scores", "seed", "record"})
    line.set(key, Json(document.view()[key]));
  return act_line("match", line);
}

std::string opening_line(const Settings& settings) {
  return league::seal(Json::object({{"format", event_format},
                                    {"version", event_version},
                                    {"title", settings.title},
                                    {"seed", settings.seed},
                                    {"game", settings.game},
                                    {"rules", settings.rules},
                                    {"seats", settings.seats}}));
}

std::string final_line(const FinalPlan& plan) {
  return act_line("final",
                  to_json(plan.settings).set("teams", Json::array_of(plan.teams)).set("show", plan.show));
}

std::string act_line(std::string_view type, const Json& members) {
  return league::seal(Json::object({{"type", type}}).set_all(members));
}

}  // namespace palestra::event
