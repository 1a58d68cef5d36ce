#pragma once

#include <initializer_list>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "cli/command.hpp"
#include "core/games/game.hpp"

namespace palestra::cli {

using Games = std::vector<const games::Game*>;

/// For the setting's flag, with its choices and its default.
std::string help_of(const Setting& setting, JsonView defaults);

Games every_game();
/// Those whose bots are HTTP servers.
Games http_games();

/// `--game`. `game` keeps its value if that is not given.
void add_game_option(Command command, const Games& games, const games::Game*& game, const std::string& help);

/// The flags that follow from games' tables of settings. Games may share a flag, so what is given is read
/// only once the game is known.
class RuleOptions {
 public:
  /// The command has no use for the flags in `except`, or another use.
  void add_to(Command command, Games games, std::initializer_list<std::string_view> except = {});

  /// `base`, or the defaults; then the flags; then each --settings. Throws InputError, also if a flag belongs
  /// to another game.
  Json rules_for(const games::Game& game, const Json& base = Json::object()) const;

 private:
  Games games_;
  std::map<std::string, std::string, std::less<>> given_;
  std::vector<std::string> documents_;
};

/// The settings that have flags, and any others that are not at their defaults: "rules f2, max_bots 500,
/// ...".
std::string describe_rules(const games::Game& game, JsonView rules);

}  // namespace palestra::cli
