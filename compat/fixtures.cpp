// core/fixtures, in terms of core/games.
#include "core/common/error.hpp"
#include "core/common/text.hpp"
#include "core/fixtures/darwin_match.hpp"
#include "core/fixtures/entries.hpp"
#include "core/fixtures/nibbles_match.hpp"
#include "core/fixtures/nibbles_record.hpp"
#include "core/fixtures/paired_games.hpp"
#include "core/games/darwin.hpp"
#include "core/games/entrants.hpp"
#include "core/games/jobs.hpp"
#include "core/games/nibbles.hpp"
#include "core/games/nibbles_record.hpp"

namespace palestra::fixtures {
namespace {

games::Ticket current(const Ticket& old) {
  return {std::string(game_names[static_cast<int>(old.game)]),
          old.kind,
          old.match,
          {old.rules, old.players, old.seed}};
}

Ticket released(const games::Ticket& ticket) {
  return {static_cast<Game>(choose_name(ticket.game, game_names)),
          ticket.setup.rules,
          ticket.kind,
          ticket.match,
          ticket.setup.seed,
          ticket.setup.players};
}

class ForwardingTask : public Task {
 public:
  explicit ForwardingTask(const Ticket& ticket) : task_(current(ticket)) {}

  std::vector<Call> step() override {
    net::Step step = task_.over() ? net::Step() : task_.step();
    timeout_ms_ = step.timeout_ms;
    std::vector<Call> calls;
    for (net::Call& call : step.calls) calls.push_back({call.url, call.lane, std::move(call.body)});
    end_if_over();
    return calls;
  }
  void answer(std::span<const net::Reply> replies) override {
    task_.answer(replies);
    end_if_over();
  }
  int timeout_ms() const override { return timeout_ms_; }

 private:
  void end_if_over() {
    if (!task_.over()) return;
    const games::Outcome outcome = task_.outcome();
    end({outcome.line, outcome.down, outcome.down < 0 ? "" : outcome.problem});
  }

  games::JobTask task_;
  int timeout_ms_ = 0;
};

std::unique_ptr<Task> task_as(Ticket ticket, Game game, Job::Kind kind) {
  ticket.game = game;
  ticket.kind = kind;
  return make_task(std::move(ticket));
}

}  // namespace

Game game_of(const league::Settings& settings) {
  return static_cast<Game>(choose_name(games::game_of(settings).about().name, game_names));
}

void Task::end(Outcome outcome) {
  over_ = true;
  outcome_ = std::move(outcome);
}

void Task::end_match(const Ticket& ticket, std::span<const double> scores, std::span<const int> places,
                     Json record) {
  const games::Result result{{scores.begin(), scores.end()}, {places.begin(), places.end()}};
  end({games::result_line(current(ticket), result, std::move(record))});
}

Ticket ticket_for(const league::League& league, const Job& job) {
  return released(games::ticket_for(league, job));
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): the signature is released.
std::unique_ptr<Task> make_task(Ticket ticket) {
  return std::make_unique<ForwardingTask>(ticket);
}

std::string lines_for(const league::League& league, const league::Dispatcher& dispatcher, const Job& job,
                      const Outcome& outcome) {
  return games::lines_for(league, dispatcher, job, {outcome.line, outcome.down, outcome.problem});
}

void report(league::Dispatcher& dispatcher, const Job& job, const Outcome& outcome) {
  if (job.kind == Job::Kind::probe) return dispatcher.probed(job, outcome.problem);
  games::report(dispatcher, job, {outcome.line, outcome.down, outcome.problem});
}

Json to_json(const Ticket& ticket) {
  return games::to_json(current(ticket)).set("game", static_cast<int>(ticket.game));
}

Ticket read_ticket(JsonView json) {
  const Json named = Json(json).set("game", game_names[json["game"].integer(0, 1)]);
  return released(games::read_ticket(named.view()));
}

std::unique_ptr<Task> make_nibbles_match(Ticket ticket) {
  return task_as(std::move(ticket), Game::nibbles, Job::Kind::play);
}

std::unique_ptr<Task> make_darwin_match(Ticket ticket) {
  return task_as(std::move(ticket), Game::darwin, Job::Kind::play);
}

std::unique_ptr<Task> make_probe(const Ticket& ticket) {
  return task_as(ticket, Game::nibbles, Job::Kind::probe);
}

darwin::MatchSetup darwin_setup(JsonView rules, const std::vector<league::Entrant>& players, Seed seed) {
  return games::darwin_setup({Json(rules), players, seed});
}

bool is_dna_file_name(std::string_view path) {
  return games::darwin_game().is_entrant_file(path);
}

league::Entrant dna_entrant(std::string_view bytes, std::string_view path,
                            const std::vector<league::Entrant>& rivals) {
  league::Entrant entrant = games::darwin_game().read_entrants(bytes, path).front();
  games::refuse_twin(entrant, rivals);
  return entrant;
}

Json to_json(const NibblesRules& rules) {
  return to_json(rules.game).set("timeout_ms", rules.timeout_ms).set("games", rules.games);
}

NibblesRules read_nibbles_rules(JsonView json) {
  return {nibbles::read_rules(json), json["timeout_ms"].integer(1, net::max_timeout_ms),
          json["games"].integer(1, max_games_a_match)};
}

league::Entrant to_entrant(const nibbles::Endpoint& endpoint) {
  const std::string url = games::nibbles_game().read_entrant(to_text(endpoint.driver)).url;
  return games::to_entrant({url, endpoint.name, endpoint.description, endpoint.color, endpoint.stateless});
}

std::vector<nibbles::Replay> unpack_games(JsonView record, const nibbles::Rules& rules,
                                          const std::vector<league::Entrant>& players) {
  std::vector<nibbles::Replay> replays;
  for (const JsonView game : record["games"].items()) {
    const games::Setup seated = games::setup_of_game({{}, players}, static_cast<int>(replays.size()));
    replays.push_back(games::unpack_game(game, rules, seated.players));
  }
  if (replays.empty()) record.fail(Message("record.no-games"));
  return replays;
}

Seed paired_seed(Seed seed, std::int64_t game) {
  return games::game_seed(seed, game / 2);
}

std::vector<nibbles::Endpoint> paired_seats(std::vector<nibbles::Endpoint> players, std::int64_t game) {
  if (game % 2 == 1) std::swap(players[0], players[1]);
  return players;
}

int half_points(const nibbles::Game& played, std::int64_t game) {
  return static_cast<int>(2 * game_scores(played)[game % 2]);
}

darwin::Round paired_round(darwin::MatchSetup setup, std::int64_t game) {
  if (game % 2 == 1) std::swap(setup.entrants[0], setup.entrants[1]);
  setup.seed = paired_seed(setup.seed, game);
  return {setup, 0};
}

int half_points(const darwin::RoundResult& played, std::int64_t game) {
  return !played.winner ? 1 : *played.winner == game % 2 ? 2 : 0;
}

}  // namespace palestra::fixtures
