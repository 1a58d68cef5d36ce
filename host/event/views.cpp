#include "host/event/views.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "core/games/entrants.hpp"
#include "core/league/report.hpp"
#include "host/embedded_files.hpp"

namespace palestra::host {
namespace {

Json seat_json(int team, const std::string& name, const league::Faults& faults) {
  Json seat = Json::object({{"id", team == 0 ? Json() : Json(team)}, {"name", name}});
  if (faults == league::Faults{}) return seat;
  Json counts = Json::object();
  for (std::size_t way = 0; way < faults.size(); ++way) {
    if (faults[way] > 0) counts.set(league::fault_names[way], faults[way]);
  }
  return seat.set("faults", std::move(counts));
}

Json practice_json(const event::Event& event, int number) {
  const event::PracticeMatch& match = event.matches()[number - 1];
  Json seats = Json::array();
  for (const event::PracticeSeat& seat : match.seats) {
    const std::string& name = seat.team == 0 ? match.house : event.teams()[seat.team - 1].name;
    seats.push(
        seat_json(seat.team, name, seat.faults).set("place", seat.place).set("score", double{seat.score}));
  }
  return Json::object({{"match", number},
                       {"stage", "practice"},
                       {"time", match.time},
                       {"rated", match.rated && !match.voided},
                       {"void", match.voided},
                       {"seats", std::move(seats)}});
}

Json final_json(const Final& final, const Final::Progress& progress, const league::Match& match) {
  const league::League& league = progress.league;
  Json seats = Json::array();
  for (const league::Seat& seat : match.seats) {
    Json entry = seat_json(final.team_of(seat.entrant), progress.names[seat.entrant], seat.faults);
    if (!match.is_open())
      entry.set("place", seat.place).set("score", seat.score).set("forfeit", seat.forfeit);
    seats.push(std::move(entry));
  }
  Json json = Json::object({{"match", final.first_number() + match.number},
                            {"stage", league::stage_names[static_cast<int>(match.stage)]},
                            {"round", match.round},
                            {"group", league::group_letters(match.group)},
                            {"open", match.is_open()},
                            {"seats", std::move(seats)}});
  if (match.stage == league::Stage::knockout) json.set("of", knockout_size(league.draw(), match));
  if (match.is_knockout() && !match.is_open() && match.is_drawn() &&
      league.settings().format == league::Format::cup) {
    json.set("by_seed", progress.names[match.winner()]);
  }
  return json;
}

Json row_json(const event::Team& team, int played, double elo, double low, double high, bool up) {
  return Json::object({{"id", team.id},
                       {"name", team.name},
                       {"emoji", team.emoji},
                       {"played", played},
                       {"elo", std::lround(elo)},
                       {"interval", Json::array().push(std::lround(low)).push(std::lround(high))},
                       {"up", up}});
}

/// Takes the teams that it lists out of `teams`.
void add_final(Json& json, Json& table, std::map<int, event::Team>& teams, const Final& final,
               const Final::Progress& progress) {
  const league::League& league = progress.league;
  for (const league::Row& row : standings(league)) {
    auto team = teams.extract(final.team_of(row.entrant));
    if (!team) continue;
    team.mapped().name = progress.names[row.entrant];
    table.push(row_json(team.mapped(), row.tally.played, row.rating.elo, row.rating.low, row.rating.high,
                        !progress.down.contains(row.entrant))
                   .set("won", row.tally.won)
                   .set("lost", row.tally.lost)
                   .set("points", row.tally.points));
  }
  // A long round-robin is more than a phone should be sent, so it gets the matches around the present one.
  constexpr std::ptrdiff_t most_in_bracket = 300;
  std::vector<const league::Match*> matches = listed_matches(league);
  const auto first_open = std::find_if(matches.begin(), matches.end(), std::mem_fn(&league::Match::is_open));
  const league::Match* const current = progress.on_screen != nullptr ? progress.on_screen
                                       : first_open == matches.end() ? nullptr
                                                                     : *first_open;
  const std::ptrdiff_t skipped =
      std::clamp<std::ptrdiff_t>(first_open - matches.begin() - most_in_bracket / 2, 0,
                                 std::max<std::ptrdiff_t>(0, std::ssize(matches) - most_in_bracket));
  Json bracket = Json::array();
  for (std::ptrdiff_t i = skipped; i < std::min(std::ssize(matches), skipped + most_in_bracket); ++i)
    bracket.push(final_json(final, progress, *matches[i]));
  json.set("phase", progress.finished ? "finished" : "final")
      .set("matches", final.first_number() + league.draw().played_count());
  json.set("format", name_of(league.settings().format))
      .set("bracket", std::move(bracket))
      .set("on_screen", progress.on_screen != nullptr);
  json.set("current", current != nullptr ? final_json(final, progress, *current) : Json());
}

/// Without its DNA and its list of matches, which are large.
event::Team summary_of(const event::Event& event, const event::Team& team) {
  return {.id = team.id,
          .name = team.name,
          .emoji = team.emoji,
          .rating = event.present_rating(team),
          .played = team.played,
          .won = team.won,
          .lost = team.lost};
}

std::map<int, Practice::BotStatus> statuses_of(const RunningEvent& running) {
  std::map<int, Practice::BotStatus> statuses = running.practice.statuses();
  const Final* const final = running.final();
  if (final == nullptr) return statuses;
  final->inspect([&](const Final::Progress& progress) {
    for (int entrant = 0; entrant < progress.league.draw().entrant_count(); ++entrant) {
      const auto down = progress.down.find(entrant);
      statuses[final->team_of(entrant)] =
          down == progress.down.end() ? Practice::BotStatus{true} : Practice::BotStatus{false, down->second};
    }
  });
  return statuses;
}

}  // namespace

Json about_json(const EventStore& store) {
  const games::About& about = store.game().about();
  const event::Settings& settings = store.settings();
  Json house = Json::array();
  Json starters = Json::array();
  for (const games::Entrant& bot : store.house_bots()) {
    house.push(bot.name);
    if (!bot.file.empty())
      starters.push(
          Json::object({{"name", bot.name}, {"files", Json::array().push("/starters/dna/" + bot.file)}}));
  }
  for (const games::Starter& starter :
       about.protocol != nullptr ? about.protocol->starters() : std::span<const games::Starter>()) {
    Json files = Json::array();
    for (const EmbeddedFile& file : embedded_files("docker/bots/" + std::string(starter.folder) + "/")) {
      if (file.name.starts_with('.') || file.name == "Dockerfile") continue;
      files.push("/starters/" + std::string(starter.folder) + "/" + std::string(file.name));
    }
    starters.push(Json::object({{"name", starter.language},
                                {"command", starter.command},
                                {"windows_command", starter.windows_command},
                                {"files", std::move(files)}}));
  }
  return Json::object(
      {{"title", settings.title.empty() ? std::string(about.title) : settings.title},
       {"game", about.name},
       {"path", about.protocol != nullptr ? Json(about.protocol->usual_path()) : Json()},
       {"first_turn", about.protocol != nullptr ? Json(about.protocol->first_turn()) : Json()},
       {"rules", settings.rules},
       {"rules_text", store.game().describe(settings.rules.view()).to_json()},
       {"builtins", std::move(house)},
       {"starters", std::move(starters)}});
}

Json standings_json(const RunningEvent& running) {
  std::map<int, Practice::BotStatus> statuses = running.practice.statuses();
  std::vector<int> order;
  std::map<int, event::Team> teams;
  Json json;
  {
    const EventStore::Reading event = running.store.read();
    const int played = static_cast<int>(event->matches().size());
    json = Json::object({{"phase", "practice"},
                         {"matches", played},
                         {"paused", event->paused()},
                         {"deadline", event->deadline() == 0 ? Json() : Json(event->deadline())},
                         {"current", played == 0 ? Json() : practice_json(*event, played)}});
    for (const event::Team* team : event->ranking())
      teams[order.emplace_back(team->id)] = summary_of(*event, *team);
  }
  Json table = Json::array();
  const Final* const final = running.final();
  if (final != nullptr)
    final->inspect([&](const Final::Progress& progress) { add_final(json, table, teams, *final, progress); });
  for (const int id : order) {
    if (!teams.contains(id)) continue;
    const event::Team& team = teams[id];
    const double margin = league::z_95 * team.rating.deviation;
    Json row = row_json(team, team.played, team.rating.elo, team.rating.elo - margin,
                        team.rating.elo + margin, statuses[id].up);
    row.set("won", team.won).set("lost", team.lost);
    if (final != nullptr) row.set("left_out", true);
    table.push(std::move(row));
  }
  return json.set("table", std::move(table));
}

std::vector<Json> match_list(const EventStore& store, const Final* final, const MatchQuery& query) {
  std::vector<Json> list;
  const auto wanted = [&](int number) {
    return list.size() < query.limit && number > query.after && number < query.before;
  };
  if (final != nullptr) {
    final->inspect([&](const Final::Progress& progress) {
      const std::vector<const league::Match*> played = progress.league.draw().played();
      for (auto match = played.rbegin(); match != played.rend(); ++match) {
        const bool own =
            query.team == 0 || (*match)->seat_of(final->entrant_of(query.team).value_or(-1)) != nullptr;
        if (own && wanted(final->first_number() + (*match)->number))
          list.push_back(final_json(*final, progress, **match));
      }
    });
  }
  const EventStore::Reading event = store.read();
  const std::vector<int>* const own =
      query.team == 0 ? nullptr : &event->teams()[query.team - 1].match_numbers;
  for (auto i = own != nullptr ? std::ssize(*own) : std::ssize(event->matches());
       i > 0 && list.size() < query.limit; --i) {
    const int number = own != nullptr ? (*own)[i - 1] : static_cast<int>(i);
    if (number <= query.after) break;
    if (wanted(number)) list.push_back(practice_json(*event, number));
  }
  return list;
}

std::vector<std::pair<std::int64_t, float>> rating_history(const event::Event& event,
                                                           const event::Team& team) {
  constexpr std::size_t most_points = 200;
  std::vector<std::pair<std::int64_t, float>> all;
  for (const int number : team.match_numbers) {
    const event::PracticeMatch& match = event.matches()[number - 1];
    for (const event::PracticeSeat& seat : match.seats) {
      if (seat.team == team.id && match.rated && !match.voided) all.emplace_back(match.time, seat.elo);
    }
  }
  if (all.size() <= most_points) return all;
  std::vector<std::pair<std::int64_t, float>> thinned(most_points);
  for (std::size_t i = 0; i < most_points; ++i) thinned[i] = all[i * (all.size() - 1) / (most_points - 1)];
  return thinned;
}

Message remedy_for(const Practice::BotStatus& status, const std::string& url) {
  const std::optional<net::Url> address = games::url_of({.url = url});
  if (status.problem.empty() || !address) return {};
  const Message seen = Message::from_english(status.problem, "fault.");
  if (status.up) return Message("event.bot-faulty", {{"problem", seen}});
  if (status.problem.starts_with("HTTP "))
    return Message("event.bot-wrong-path", {{"problem", seen}, {"path", address->target}});
  if (status.blocked) return Message("event.bot-blocked", {{"port", address->port}});
  return Message("event.bot-absent", {{"problem", seen}, {"port", address->port}});
}

Json team_json(const RunningEvent& running, int id, const std::string& peer) {
  const Practice::BotStatus status = statuses_of(running)[id];
  Json history = Json::array();
  event::Team team;
  {
    const EventStore::Reading event = running.store.read();
    team = event->teams()[id - 1];
    for (const auto& [time, elo] : rating_history(*event, team))
      history.push(Json::array().push(time).push(std::lround(elo)));
  }
  Json json = Json::object({{"id", id},
                            {"name", team.name},
                            {"emoji", team.emoji},
                            {"version", team.versions.size()},
                            {"approved", team.approved},
                            {"up", status.up},
                            {"history", std::move(history)}});
  if (const Message remedy = remedy_for(status, team.url); !remedy.empty())
    json.set("remedy", remedy.to_json());
  if (const std::optional<net::Url> url = games::url_of(team.entrant())) {
    const net::Url here{false, peer, url->port, url->target};
    json.set("url", team.url).set("port", url->port).set("path", url->target);
    json.set("your_address", peer).set("moved", here.identity() != url->identity());
  }
  if (!team.dna.empty())
    json.set("dna", team.dna)
        .set("lint", running.store.game().lint(team.entrant(), running.store.settings().rules.view()));
  return json;
}

Json host_json(const RunningEvent& running) {
  std::map<int, Practice::BotStatus> statuses = statuses_of(running);
  const EventStore::Reading event = running.store.read();
  Json teams = Json::array();
  for (const event::Team& team : event->teams()) {
    if (team.removed) continue;
    teams.push(Json::object({{"id", team.id},
                             {"name", team.name},
                             {"emoji", team.emoji},
                             {"url", team.url},
                             {"address", team.address},
                             {"approved", team.approved},
                             {"up", statuses[team.id].up},
                             {"problem", statuses[team.id].problem}}));
  }
  return Json::object({{"teams", std::move(teams)}});
}

std::optional<RecordedMatch> recorded_match(const EventStore& store, const Final* final, int number,
                                            bool even_if_on_screen, std::vector<int>* teams) {
  std::optional<RecordedMatch> found;
  if (final != nullptr && number > final->first_number()) {
    found = final->recorded(number - final->first_number(), even_if_on_screen);
    if (teams != nullptr) teams->assign(2, -1);
  } else if (number >= 1 && number <= std::ssize(store.read()->matches())) {
    const event::PracticeMatch match = store.read()->matches()[number - 1];
    const Json line = Json::parse(store.line_at(match.place), "the journal");
    found = {{store.settings().rules, {}, static_cast<Seed>(line.view()["seed"].integer64(0))},
             Json(line.view()["record"])};
    for (const event::PracticeSeat& seat : match.seats) {
      if (teams != nullptr) teams->push_back(seat.team);
      games::Entrant& player = found->setup.players.emplace_back(games::Entrant{.name = match.house});
      for (const games::Entrant& bot : store.house_bots()) {
        if (seat.team == 0 && bot.name == match.house) player = bot;
      }
      if (seat.team == 0) continue;
      player.name = store.read()->teams()[seat.team - 1].name;
      const event::Place place = store.read()->teams()[seat.team - 1].versions[seat.version - 1];
      const Json version = Json::parse(store.line_at(place), "the journal");
      if (const auto dna = version.view().find("dna")) player.dna = dna->text();
    }
  }
  if (!found) return found;
  for (games::Entrant& player : found->setup.players) player.url.clear();
  return found;
}

Json films_json(const games::Game& game, const RecordedMatch& match) {
  Json list = Json::array();
  for (games::Story& story : retell_match(game, match.setup, match.record.view(), {.film = true})) {
    list.push(Json::object({{"names", Json::array_of(story.names)},
                            {"causes", Json::array_of(story.causes)},
                            {"length", story.length},
                            {"film", std::move(story.film)}}));
  }
  Json players = Json::array();
  for (const games::Entrant& player : match.setup.players) players.push(player.name);
  return Json::object(
      {{"players", std::move(players)}, {"unit", game.about().length_unit}, {"games", std::move(list)}});
}

}  // namespace palestra::host
