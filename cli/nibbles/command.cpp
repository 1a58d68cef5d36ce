#include <memory>

#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/rule_options.hpp"
#include "cli/series_report.hpp"
#include "core/common/text.hpp"
#include "core/games/nibbles.hpp"

namespace palestra::cli {
namespace {

struct NibblesOptions {
  SeriesOptions series;
  RuleOptions rules;
  bool draw = false;
};

/// Draws the board before the first turn, and after each.
class DrawnGame : public games::NibblesGame {
 public:
  DrawnGame(const games::Setup& setup, std::FILE* screen) : NibblesGame(setup), screen_(screen) { draw(); }

  void answer(std::span<const net::Reply> replies) override {
    NibblesGame::answer(replies);
    draw();
  }

 private:
  void draw() const { fmt::print(screen_, "{}", games::board_text(referee().game(), referee().replay())); }

  std::FILE* screen_;
};

GameReport report_of(const nibbles::Referee& referee) {
  const nibbles::Replay& replay = referee.replay();
  const nibbles::Game& game = referee.game();
  GameReport report{{}, replay.result.turns};
  for (int seat = 0; seat < game.board().snake_count(); ++seat) {
    const nibbles::Loss* const loss = game.loss_of(seat);
    report.seats.push_back(report_answers(replay.turns, seat, &nibbles::Fault::cause));
    report.seats.back().standing = standing_of(loss == nullptr, game.place(seat) == 1);
    if (loss != nullptr) report.seats.back().cause = static_cast<int>(loss->cause);
  }
  report.json = [&] { return outcome_json(game).set("seed", replay.seed).set("hash", hash_of(replay)); };
  report.lines = [&] {
    std::vector<std::string> lines;
    for (const nibbles::Loss& loss : game.losses()) lines.push_back(games::describe_loss(loss, replay));
    return lines;
  };
  return report;
}

Exit play_nibbles(NibblesOptions& options) {
  SeriesOptions& series = options.series;
  const games::Game& game = games::nibbles_game();
  const games::Setup setup{options.rules.rules_for(game), series_players(game, series), series.seed};
  try {
    nibbles::check_playable(nibbles::read_rules(setup.rules.view()), static_cast<int>(setup.players.size()));
  } catch (const InputError& error) {
    const std::string source = series.endpoints_path.empty() ? "" : series.endpoints_path + ": ";
    throw InputError(fmt::format("{}{} See `palestra nibbles --help`.", source, error.what()));
  }

  SeriesReport report(series, setup, to_json(nibbles::read_rules(setup.rules.view())), nibbles::cause_names);
  const auto referee_of = [](const games::Match& match) -> const nibbles::Referee& {
    return static_cast<const games::NibblesGame&>(match).referee();
  };
  SeriesHooks hooks{
      .replay_of = [&](const games::Match& match) { return to_json(referee_of(match).replay()); },
      .take = [&](const games::Match& match,
                  Progress& progress) { report.add(report_of(referee_of(match)), progress); }};
  if (options.draw) {
    series.jobs = 1;
    hooks.start = [&](std::int64_t /*index*/, const games::Setup& each) {
      return std::make_unique<DrawnGame>(each, series.json ? stderr : stdout);
    };
  }
  play_series(game, setup, series, hooks);
  report.finish();
  return Exit::done;
}

}  // namespace

void add_nibbles_command(Command root) {
  Command command = root.add("nibbles", "Play Nibbles games among HTTP bots and built-in players",
                             "palestra nibbles http://localhost:9091/nextMove builtin:flood --games 100");
  const auto options = std::make_shared<NibblesOptions>();
  command.arguments("PLAYER", options->series.players,
                    "2 to 16 in all: a URL, run:COMMAND, or " + builtins_help(games::nibbles_game()));
  options->rules.add_to(command, {&games::nibbles_game()}, {"--games"});
  command.flag("-v,--viewmap", options->draw, "Draw the board after each turn");
  command.seed_option(options->series.seed);
  options->series.add_to(command);
  command.action([options] { return play_nibbles(*options); });
}

}  // namespace palestra::cli
