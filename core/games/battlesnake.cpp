#include "core/games/battlesnake.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/battlesnake/outcome.hpp"
#include "core/battlesnake/picture.hpp"
#include "core/battlesnake/runner_log.hpp"
#include "core/battlesnake/starts.hpp"
#include "core/common/hash.hpp"
#include "core/games/battlesnake_record.hpp"
#include "core/games/entrants.hpp"
#include "core/games/film.hpp"
#include "core/games/series.hpp"

namespace palestra::games {
namespace {

/// The games of a set share a seed, and differ in who sits where. Bots tell games apart by their ids.
std::uint64_t seating_salt(const Setup& setup) {
  Hasher hasher;
  for (const Entrant& player : setup.players) hasher.add_text(player.name);
  return hasher.value();
}

Json battlesnake_film(const battlesnake::Replay& replay) {
  Film film(replay.rules.width, replay.rules.height);
  const auto paint = [&](battlesnake::Cell cell, std::uint8_t value) {
    film.paint(cell.x, replay.rules.height - 1 - cell.y, value);
  };
  for (battlesnake::Board board = board_after(replay, 0);; play_recorded(board, replay.turns[board.turn()])) {
    for (const battlesnake::Cell cell : board.hazards()) paint(cell, Film::hazard);
    for (const battlesnake::Cell cell : board.food()) paint(cell, Film::food);
    for (int seat = 0; seat < board.snake_count(); ++seat) {
      // A snake that has just gone out is drawn once more, so that one can see how.
      if (!board.snake(seat).alive && board.snake(seat).exit.turn != board.turn()) continue;
      for (const battlesnake::Cell cell : board.body(seat)) paint(cell, Film::body_of(seat));
      paint(board.snake(seat).head, Film::head_of(seat));
    }
    film.end_frame(board.turn());
    if (board.turn() == std::ssize(replay.turns)) return film.to_json();
  }
}

class Battlesnake : public Game {
 public:
  const About& about() const override { return about_; }

  std::vector<Setting> settings() const override {
    std::vector<Setting> all;
    add_settings(all, battlesnake::rule_fields());
    add_settings(all, match_rule_fields());
    return all;
  }

  Json rules(std::span<const Json> changes) const override {
    battlesnake::Rules game;
    MatchRules match{.timeout_ms = battlesnake::default_timeout_ms};
    for (const Json& change : changes) {
      read_fields(change.view(), game, battlesnake::rule_fields());
      read_fields(change.view(), match, match_rule_fields());
      refuse_unknown_settings(change.view(), settings());
    }
    Json json = to_json(game);
    write_fields(json, match, match_rule_fields());
    return json;
  }

  Message describe(JsonView rules) const override {
    return Message("told.battlesnake", {{"mode", rules["mode"].text()},
                                        {"map", rules["map"].text()},
                                        {"width", rules["width"].integer()},
                                        {"height", rules["height"].integer()},
                                        {"timeout", rules["timeout_ms"].integer()},
                                        {"games", rules["games"].integer()}});
  }

  int seats(JsonView json) const override {
    const battlesnake::Rules rules = battlesnake::read_rules(json);
    return rules.mode == battlesnake::Mode::solo ? 1 : start_capacity(rules);
  }

  std::unique_ptr<Match> start_game(Setup setup) const override {
    return std::make_unique<BattlesnakeGame>(setup, battlesnake::Referee::Options{seating_salt(setup)});
  }

  Story retell_game(const Setup& setup, JsonView record, StoryOptions options) const override {
    battlesnake::Replay replay = unpack_battlesnake_game(record, setup);
    deal_ids(replay, setup.seed ^ seating_salt(setup));
    const battlesnake::Board end = last_board(replay);
    Story story{describe_exits(replay, end), end.turn(), std::vector<std::string>(setup.players.size())};
    for (const int seat : seats_out(end)) story.causes[seat] = name_of(end.snake(seat).exit.cause);
    if (options.replay) story.replay = to_json(replay);
    if (options.film) story.film = battlesnake_film(replay);
    return story;
  }

  std::optional<Json> import_replay(std::string_view text, std::string_view source) const override {
    if (!battlesnake::is_log(text)) return std::nullopt;
    return to_json(battlesnake::read_log(text, source));
  }

  Verification verify(JsonView document, std::string_view /*source*/,
                      const RunInOrder& /*run*/) const override {
    const battlesnake::Replay replay = battlesnake::read_replay(document);
    const auto [board, problem] = battlesnake::verify(replay);
    std::string text =
        board.over() ? closing_line(replay, board) : fmt::format("{} turns, unfinished", board.turn());
    text += "\n";
    for (const std::string& line : describe_exits(replay, board)) text += "  " + line + "\n";
    if (problem.empty()) text += "The recorded result follows from the moves.\n";
    Json report = outcome_json(replay, board);
    report.set("ok", problem.empty()).set("finished", board.over()).set("hash", hash_of(replay));
    return {std::move(report), text, problem.english()};
  }

  Summary draw_replay(JsonView document, int first, int last,
                      const std::function<void(const std::string&)>& print) const override {
    const battlesnake::Replay replay = battlesnake::read_replay(document);
    const battlesnake::Board end = last_board(replay);
    for (battlesnake::Board board = board_after(replay, first);;
         play_recorded(board, replay.turns[board.turn()])) {
      print(board_text(replay, board));
      if (board.turn() >= std::min(last, end.turn())) break;
    }
    Summary summary{end.turn(), describe_exits(replay, end)};
    auto line = summary.lines.begin();
    for (const int seat : seats_out(end)) {
      const std::optional<int> shut_in = shut_in_turn(replay, seat, end.snake(seat).exit);
      *line++ += shut_in ? fmt::format(" It was shut in on turn {}.", *shut_in) : "";
    }
    return summary;
  }

 private:
  About about_{.name = "battlesnake",
               .title = "Battlesnake",
               .replay_format = battlesnake::replay_format,
               .builtins = battlesnake::builtin_names,
               .protocol = &battlesnake_protocol()};
};

}  // namespace

const Game& battlesnake_game() {
  static const Battlesnake game;
  return game;
}

std::vector<std::string> describe_exits(const battlesnake::Replay& replay, const battlesnake::Board& board) {
  std::vector<std::string> lines;
  for (const int seat : seats_out(board)) lines.push_back(describe_exit(replay, board, seat).english());
  return lines;
}

BattlesnakeGame::BattlesnakeGame(const Setup& setup, battlesnake::Referee::Options options)
    : referee_(battlesnake::read_rules(setup.rules.view()), endpoints_of(setup.players), setup.seed,
               std::move(options)) {}

Result BattlesnakeGame::result() const {
  const battlesnake::Board& board = referee_.board();
  const std::vector<battlesnake::Turn>& turns = referee_.replay().turns;
  std::vector<int> places(board.snake_count());
  std::vector<int> faulted;
  for (int seat = 0; seat < board.snake_count(); ++seat) {
    places[seat] = board.place_of(seat);
    if (std::any_of(turns.begin(), turns.end(), [&](const auto& turn) { return turn.fault_of(seat); })) {
      faulted.push_back(seat);
    }
  }
  return {.scores = scores_of_places(places), .faulted = std::move(faulted)};
}

Json BattlesnakeGame::record() const {
  return pack_battlesnake_game(referee_.replay());
}

}  // namespace palestra::games
