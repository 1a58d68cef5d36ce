#include "core/games/nibbles.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/common/text.hpp"
#include "core/games/film.hpp"
#include "core/games/nibbles_protocol.hpp"
#include "core/games/nibbles_record.hpp"
#include "core/games/series.hpp"
#include "core/nibbles/territory.hpp"

namespace palestra::games {
namespace {

std::vector<nibbles::Endpoint> to_endpoints(const std::vector<Entrant>& entrants) {
  std::vector<nibbles::Endpoint> endpoints(entrants.size());
  std::transform(entrants.begin(), entrants.end(), endpoints.begin(), to_endpoint);
  return endpoints;
}

Json film_of(const nibbles::Replay& replay) {
  Film film(replay.rules.width, replay.rules.height);
  for (nibbles::Game game(replay.rules, replay.starts);;
       play_recorded(game, replay.turns[game.turns_played()])) {
    const nibbles::Board& board = game.board();
    for (int x = 0; x < board.width(); ++x) {
      for (int y = 0; y < board.height(); ++y) {
        const int seat = board.ids()[board.index_of({x, y})] - 1;
        if (seat >= 0)
          film.paint(
              x, y,
              board.snake(seat).head == nibbles::Cell{x, y} ? Film::head_of(seat) : Film::body_of(seat));
      }
    }
    film.end_frame(game.turns_played());
    if (game.over()) return film.to_json();
  }
}

class Nibbles : public Game {
 public:
  const About& about() const override { return about_; }

  std::vector<Setting> settings() const override {
    std::vector<Setting> all;
    add_settings(all, nibbles::rule_fields());
    add_settings(all, match_rule_fields());
    return all;
  }

  Json rules(std::span<const Json> changes) const override {
    nibbles::Rules game;
    MatchRules match{.timeout_ms = nibbles::default_timeout_ms};
    for (const Json& change : changes) {
      read_fields(change.view(), game, nibbles::rule_fields());
      read_fields(change.view(), match, match_rule_fields());
      refuse_unknown_settings(change.view(), settings());
    }
    Json json = to_json(game);
    write_fields(json, match, match_rule_fields());
    return json;
  }

  Message describe(JsonView rules) const override {
    const nibbles::Rules read = nibbles::read_rules(rules);
    return Message("told.nibbles",
                   {{"width", read.width},
                    {"height", read.height},
                    {"timeout", rules["timeout_ms"].integer()},
                    {"growth", Message(std::string("told.growth.").append(name_of(read.preset)))},
                    {"fault", Message(std::string("told.fault.").append(name_of(read.on_fault)))},
                    {"end", Message(std::string("told.end.").append(name_of(read.ending)))},
                    {"games", rules["games"].integer()}});
  }

  int seats(JsonView rules) const override { return seats_on(nibbles::read_rules(rules)); }

  std::unique_ptr<Match> start_game(Setup setup) const override {
    return std::make_unique<NibblesGame>(setup);
  }

  Story retell_game(const Setup& setup, JsonView record, StoryOptions options) const override {
    const nibbles::Replay replay =
        unpack_game(record, nibbles::read_rules(setup.rules.view()), setup.players);
    const nibbles::Game end = game_after(replay, replay.result.turns);
    Story story{.length = end.turns_played(), .causes = std::vector<std::string>(setup.players.size())};
    for (const nibbles::Loss& loss : end.losses()) {
      story.lines.push_back("snake " + describe_loss(loss, replay));
      story.causes[loss.seat] = name_of(loss.cause);
    }
    if (options.replay) story.replay = to_json(replay);
    if (options.film) story.film = film_of(replay);
    return story;
  }

  Verification verify(JsonView document, std::string_view /*source*/,
                      const RunInOrder& /*run*/) const override {
    const nibbles::Replay replay = nibbles::read_replay(document);
    const nibbles::Verdict verdict = nibbles::verify(replay);
    const nibbles::Game& game = verdict.game;
    const bool sound = verdict.problem.empty();
    std::string text = fmt::format("{} turn{}{}\n", game.turns_played(), game.turns_played() == 1 ? "" : "s",
                                   game.over() ? "" : ", unfinished");
    for (const nibbles::Loss& loss : game.losses()) text += "  " + describe_loss(loss, replay) + "\n";
    if (sound) text += "The recorded result follows from the moves.\n";
    return {outcome_json(game).set("ok", sound).set("finished", game.over()).set("hash", hash_of(replay)),
            text, verdict.problem};
  }

  Summary draw_replay(JsonView document, int first, int last,
                      const std::function<void(const std::string&)>& print) const override {
    const nibbles::Replay replay = nibbles::read_replay(document);
    const nibbles::Game end = game_after(replay, INT32_MAX);
    Summary summary{end.turns_played()};
    for (nibbles::Game game = game_after(replay, first);;
         play_recorded(game, replay.turns[game.turns_played()])) {
      print(board_text(game, replay));
      if (game.turns_played() >= std::min(last, summary.turns)) break;
    }
    for (const nibbles::Loss& loss : end.losses()) {
      const std::optional<int> shut_in = shut_in_turn(replay, loss);
      summary.lines.push_back(describe_loss(loss, replay) +
                              (shut_in ? fmt::format(". It was shut in on turn {}.", *shut_in) : ""));
    }
    return summary;
  }

 private:
  About about_{.name = "nibbles",
               .title = "Nibbles",
               .replay_format = nibbles::replay_format,
               .builtins = nibbles::builtin_names,
               .protocol = &nibbles_protocol()};
};

}  // namespace

const Game& nibbles_game() {
  static const Nibbles game;
  return game;
}

NibblesGame::NibblesGame(const nibbles::Rules& rules, std::vector<nibbles::Endpoint> players, Seed seed,
                         int timeout_ms, Steer steer)
    : players_(std::move(players)),
      timeout_ms_(timeout_ms),
      steer_(std::move(steer)),
      referee_(rules, nibbles::identities_of(players_), seed) {}

NibblesGame::NibblesGame(const Setup& setup)
    : NibblesGame(nibbles::read_rules(setup.rules.view()), to_endpoints(setup.players), setup.seed,
                  setup.rules.view()["timeout_ms"].integer(0)) {}

net::Step NibblesGame::step() {
  questions_ = referee_.questions(players_, timeout_ms_);
  net::Step step{.timeout_ms = timeout_ms_};
  step.calls.reserve(questions_.requests.size());
  for (nibbles::Questions::Request& request : questions_.requests) {
    step.calls.push_back({request.url, request.seat, std::move(request.body)});
  }
  if (step.calls.empty()) answer({});
  return step;
}

void NibblesGame::answer(std::span<const net::Reply> replies) {
  for (std::size_t i = 0; i < replies.size(); ++i) questions_.take_reply(i, replies[i]);
  for (int seat = 0; steer_ && seat < referee_.board().snake_count(); ++seat) {
    if (const auto* const person = std::get_if<nibbles::Person>(&players_[seat].driver)) {
      questions_.answers[seat].direction = steer_(*person, referee_.board().snake(seat).direction);
    }
  }
  referee_.play(questions_.answers);
}

Result NibblesGame::result() const {
  Result result{game_scores(referee_.game())};
  for (const nibbles::Turn& turn : referee_.replay().turns) {
    for (const nibbles::Fault& fault : turn.faults) {
      if (std::count(result.faulted.begin(), result.faulted.end(), fault.seat) == 0) {
        result.faulted.push_back(fault.seat);
      }
    }
  }
  return result;
}

Json NibblesGame::record() const {
  return pack_game(referee_.replay());
}

nibbles::Endpoint to_endpoint(const Entrant& entrant) {
  return {nibbles::parse_driver(entrant.url), entrant.name, entrant.description, entrant.color,
          entrant.stateless};
}

std::vector<double> game_scores(const nibbles::Game& game) {
  std::vector<int> places(game.board().snake_count());
  for (int seat = 0; seat < game.board().snake_count(); ++seat) places[seat] = game.place(seat);
  return scores_of_places(places);
}

std::string board_text(const nibbles::Game& game, const nibbles::Replay& replay) {
  constexpr std::string_view arrows = "^>v<";
  const nibbles::Board& board = game.board();
  const auto letter = [](int seat) { return static_cast<char>('a' + seat); };
  std::string text = fmt::format("After turn {}\n", game.turns_played());
  for (int y = 0; y < board.height(); ++y) {
    for (int x = 0; x < board.width(); ++x) {
      const std::optional<int> seat =
          board.is_free({x, y}) ? std::nullopt : board.seat_of(board.ids()[board.index_of({x, y})]);
      if (seat && board.snake(*seat).head == nibbles::Cell{x, y}) {
        text += {static_cast<char>('A' + *seat), arrows[static_cast<int>(board.snake(*seat).direction)]};
      } else {
        text += {seat ? letter(*seat) : '.', ' '};
      }
    }
    text.erase(text.find_last_not_of(' ') + 1) += '\n';
  }
  for (int seat = 0; seat < board.snake_count(); ++seat) {
    text += fmt::format("{}: {} ({}), length {}{}\n", letter(seat), board.snake(seat).id,
                        printable(replay.players[seat].name), board.snake(seat).length,
                        game.loss_of(seat) != nullptr ? ", out" : "");
  }
  return text;
}

std::string describe_loss(const nibbles::Loss& loss, const nibbles::Replay& replay) {
  const auto name = [&](int seat) {
    return fmt::format("{} ({})", replay.starts[seat].id, printable(replay.players[seat].name));
  };
  std::string what;
  switch (loss.cause) {
    case nibbles::Cause::wall: what = "hit the wall"; break;
    case nibbles::Cause::self: what = "ran into itself"; break;
    case nibbles::Cause::snake: what = "ran into " + name(*loss.rival); break;
    case nibbles::Cause::head_on: what = "crashed head-on with " + name(*loss.rival); break;
    case nibbles::Cause::timeout: what = "timed out"; break;
    case nibbles::Cause::unreachable: what = "could not be reached"; break;
    case nibbles::Cause::bad_answer: what = "gave a bad answer"; break;
  }
  if (!nibbles::is_fault(loss.cause)) what += fmt::format(" at ({}, {})", loss.cell.x, loss.cell.y);
  return fmt::format("{} {} on turn {}{}{}", name(loss.seat), what, loss.turn,
                     loss.detail.empty() ? "" : ": ", loss.detail);
}

}  // namespace palestra::games
