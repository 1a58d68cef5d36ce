#include "core/games/jobs.hpp"

#include <algorithm>
#include <utility>

#include "core/common/error.hpp"
#include "core/games/entrants.hpp"
#include "core/league/journal.hpp"

namespace palestra::games {
namespace {

/// The entrants of the seats that do not forfeit.
std::vector<int> playing_entrants(const league::Result& match) {
  std::vector<int> entrants;
  for (const league::Seat& seat : match.seats) {
    if (!seat.forfeit) entrants.push_back(seat.entrant);
  }
  return entrants;
}

}  // namespace

const Game& game_of(const league::Settings& settings) {
  const Game& game = game_named(settings.game);
  const Json rules = game.rules({&settings.rules, 1});
  if (game.seats(rules.view()) < 2) throw InputError(Message("games.no-rival"));
  return game;
}

JobTask::JobTask(Ticket ticket) : ticket_(std::move(ticket)) {
  const Game& game = game_named(ticket_.game);
  const Setup& setup = ticket_.setup;
  if (ticket_.kind == Job::Kind::probe) {
    // A host that runs commands has put an address in its place.
    if (net::is_command(setup.players.at(0).url)) return;
    probe_.emplace(*game.about().protocol, setup.rules.view(), net::parse_url(setup.players.at(0).url));
    return;
  }
  if (setup.players.size() < 2) return;
  if (!ticket_.is_pair) match_ = game.start_own_match(setup);
  if (match_) return;
  const std::optional<JsonView> games = setup.rules.view().find("games");
  // Any count is rounded up to one game from each seat.
  const int count = games && !ticket_.is_pair ? games->integer() : 1;
  auto series = std::make_unique<Series>(game, setup, count, ticket_.repeat_offenders);
  series->allow_deciders(ticket_.deciders);
  series_ = series.get();
  match_ = std::move(series);
}

net::Step JobTask::step() {
  net::Step step = task().step();
  if (!match_ || series_ != nullptr || ticket_.deciders == 0 || !match_->over() ||
      match_->result().places.empty())
    return step;
  auto series = std::make_unique<Series>(game_named(ticket_.game), setup_of_deciders(ticket_.setup), 2);
  series->allow_deciders(ticket_.deciders - 1);
  series_ = series.get();
  drawn_ = std::exchange(match_, std::move(series));
  return step;
}

net::Task& JobTask::task() {
  if (probe_) return *probe_;
  return *match_;
}

Outcome JobTask::outcome() const {
  if (probe_) return {"", probe_->verdict().health == Health::down ? 0 : -1, probe_->verdict().problem};
  if (ticket_.kind == Job::Kind::probe) return {"", 0, Message("fault.command").english()};
  if (ticket_.kind == Job::Kind::drop) return {};
  if (!match_) return {result_line(ticket_, {}, nullptr)};
  if (series_ != nullptr && series_->down() >= 0) return {"", series_->down(), series_->problem()};
  if (drawn_) {
    // Rounds won may differ in a drawn match, so the deciding games alone give the score.
    return {result_line(ticket_, match_->result(), drawn_->record().set("deciders", match_->record()))};
  }
  if (!ticket_.is_pair || series_ == nullptr)
    return {result_line(ticket_, match_->result(), match_->record())};
  Ticket pair = ticket_;
  const std::vector<double>& scores = series_->first_scores();
  pair.match.seats[0].drawn_games = static_cast<std::uint8_t>(std::count(scores.begin(), scores.end(), 0.5));
  return {result_line(pair, match_->result(), match_->record())};
}

std::string result_line(const Ticket& ticket, const Result& result, Json record) {
  league::Result match = ticket.match;
  std::vector<league::Seat*> playing;
  for (league::Seat& seat : match.seats) {
    if (!seat.forfeit) playing.push_back(&seat);
  }
  for (std::size_t i = 0; i < result.scores.size(); ++i) playing[i]->score = result.scores[i];
  league::place_by_score(match.seats);
  for (std::size_t i = 0; i < result.places.size(); ++i) playing[i]->place = result.places[i];
  return league::result_line(match, ticket.setup.seed, std::move(record));
}

league::Dispatcher make_dispatcher(const league::League& league) {
  return {league, [](const Entrant& entrant) {
            const std::optional<net::Url> url = url_of(entrant);
            return url ? url->identity() : net::is_command(entrant.url) ? entrant.url : "";
          }};
}

Ticket ticket_for(const league::League& league, const Job& job) {
  const league::Settings& settings = league.settings();
  Ticket ticket{
      settings.game, job.kind, job.match, {settings.rules, {}, league.match_seed(job.match.number)}};
  for (const int entrant :
       job.kind == Job::Kind::play ? playing_entrants(job.match) : std::vector{job.entrant}) {
    if (std::count(job.repeat_offenders.begin(), job.repeat_offenders.end(), entrant) > 0) {
      ticket.repeat_offenders.push_back(static_cast<int>(ticket.setup.players.size()));
    }
    ticket.setup.players.push_back(league.entrants()[entrant]);
  }
  ticket.is_pair = settings.comparison.has_value();
  const league::Match* const drawn = league.draw().find(job.match.number);
  if (drawn != nullptr && drawn->is_knockout()) ticket.deciders = settings.deciders;
  return ticket;
}

std::string lines_for(const league::League& league, const league::Dispatcher& dispatcher, const Job& job,
                      const Outcome& outcome) {
  if (job.kind == Job::Kind::drop && !league.draw().is_withdrawn(job.entrant)) {
    return league::retirement_line(league, job.entrant, "down: " + dispatcher.problem(job.entrant));
  }
  return job.kind == Job::Kind::play && league.awaits(job.match) ? outcome.line : "";
}

void report(league::Dispatcher& dispatcher, const Job& job, const Outcome& outcome) {
  if (job.kind == Job::Kind::probe) return dispatcher.probed(job, outcome.down < 0 ? "" : outcome.problem);
  if (outcome.down >= 0)
    dispatcher.broke_off(job, playing_entrants(job.match)[outcome.down], outcome.problem);
  dispatcher.finished(job);
}

Json to_json(const Ticket& ticket) {
  Json seats = Json::array();
  for (const league::Seat& seat : ticket.match.seats) {
    seats.push(Json::object({{"entrant", seat.entrant}, {"forfeit", seat.forfeit}}));
  }
  Json players = Json::array();
  for (const Entrant& player : ticket.setup.players) players.push(to_json(player));
  return Json::object({{"game", ticket.game},
                       {"rules", ticket.setup.rules},
                       {"kind", static_cast<int>(ticket.kind)},
                       {"number", ticket.match.number},
                       {"voided", ticket.match.voided},
                       {"seats", std::move(seats)},
                       {"seed", ticket.setup.seed},
                       {"players", std::move(players)},
                       {"repeat_offenders", Json::array_of(ticket.repeat_offenders)},
                       {"is_pair", ticket.is_pair},
                       {"deciders", ticket.deciders}});
}

Ticket read_ticket(JsonView json) {
  Ticket ticket{json["game"].text(),
                static_cast<Job::Kind>(json["kind"].integer()),
                {json["number"].integer(), json["voided"].integer()},
                {Json(json["rules"]), {}, static_cast<Seed>(json["seed"].integer64())}};
  for (const JsonView seat : json["seats"].items()) {
    ticket.match.seats.push_back(
        {.entrant = seat["entrant"].integer(), .forfeit = seat["forfeit"].boolean()});
  }
  for (const JsonView player : json["players"].items()) {
    ticket.setup.players.push_back(league::read_entrant(player));
  }
  if (const auto flag = json.find("is_pair")) ticket.is_pair = flag->boolean();
  if (const auto pairs = json.find("deciders")) ticket.deciders = pairs->integer();
  if (const auto offenders = json.find("repeat_offenders")) {
    for (const JsonView player : offenders->items()) ticket.repeat_offenders.push_back(player.integer());
  }
  return ticket;
}

Setup setup_of(const league::League& league, const league::Match& match) {
  return {league.settings().rules, players_of(league, match.seats), league.match_seed(match.number)};
}

std::optional<int> other_engine(const league::League& league,
                                const std::function<Json(const league::Match&)>& record_of) {
  const int own = game_of(league.settings()).about().engine;
  if (league.finished() || own == 0) return std::nullopt;
  const league::Match* last = nullptr;
  for (const league::Match* const match : league.draw().played()) {
    // A match that was won by forfeit has no record.
    if (match->player_count() > 1 && (last == nullptr || match->line > last->line)) last = match;
  }
  const Json record = last == nullptr ? Json() : record_of(*last);
  if (record.view().is_null()) return std::nullopt;
  const std::optional<JsonView> games = record.view().find("games");
  const int engine = (games ? games->items().at(0) : record.view())["engine"].integer();
  return engine == own ? std::nullopt : std::optional(engine);
}

}  // namespace palestra::games
