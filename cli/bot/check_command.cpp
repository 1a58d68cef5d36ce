#include <algorithm>
#include <memory>

#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/programs.hpp"
#include "cli/rule_options.hpp"
#include "core/games/protocol.hpp"
#include "core/net/endpoints.hpp"
#include "host/task_driver.hpp"

namespace palestra::cli {
namespace {

struct CheckOptions {
  const games::Game* game = http_games().front();
  std::string player;
  std::string origin = "http://localhost:9090";
  RuleOptions rules;
  Programs programs;
  bool json = false;
};

std::vector<games::Finding> run_checks(CheckOptions& options) {
  const games::Game& game = *options.game;
  games::Setup setup{options.rules.rules_for(game), {game.read_entrant(options.player)}};
  host::TaskDriver driver(options.programs.settings, [] { return false; });
  try {
    driver.start_programs(game, setup);
  } catch (const host::StartFailure& failure) {
    return {{"reachable", false, false, failure.what()}};
  }
  const std::unique_ptr<games::Checkup> checkup = game.about().protocol->start_checkup(
      setup.rules.view(), net::parse_url(setup.players[0].url), options.origin);
  driver.run(*checkup);
  return checkup->findings();
}

Exit check_bot(CheckOptions& options) {
  const std::vector<games::Finding> findings = run_checks(options);
  const bool playable = std::all_of(findings.begin(), findings.end(), [](const games::Finding& finding) {
    return finding.ok || finding.advice;
  });
  Json list = Json::array();
  for (const games::Finding& finding : findings) {
    list.push(Json::object({{"name", finding.name},
                            {"ok", finding.ok},
                            {"advice", finding.advice},
                            {"detail", finding.detail}}));
    const char* const verdict = finding.ok ? "ok" : finding.advice ? "advice" : "FAILED";
    if (!options.json) fmt::print("{:<7} {:<14} {}\n", verdict, finding.name, finding.detail);
  }
  if (options.json) {
    fmt::print(
        "{}\n",
        options.programs.with_logs(Json::object({{"ok", playable}, {"checks", std::move(list)}})).dump());
  } else {
    fmt::print("\nIt {} play from a browser.\n", playable ? "can" : "cannot");
    options.programs.print_logs();
  }
  return playable ? Exit::done : Exit::check_failed;
}

}  // namespace

void add_bot_check_command(Command group) {
  Command command = group.add("check", "See whether a bot can play from a browser; exit 1 if not",
                              "palestra bot check http://localhost:9091/nextMove");
  const auto options = std::make_shared<CheckOptions>();
  command.argument("URL", options->player, "The bot, or run:COMMAND to start it");
  add_game_option(command, http_games(), options->game, "Which game it plays");
  command.option("--origin", "URL", "Where the page will be (default http://localhost:9090)",
                 [options](const std::string& text) {
                   const net::Url page = net::parse_url(text);
                   options->origin = (page.secure ? "https://" : "http://") + page.authority();
                 });
  options->rules.add_to(command, http_games(), {"--games", "--end", "--on-fault"});
  options->programs.add_options(command);
  command.json_flag(options->json);
  command.action([options] { return check_bot(*options); });
}

}  // namespace palestra::cli
