#include "core/games/game.hpp"

#include <fmt/core.h>

#include "core/common/error.hpp"
#include "core/common/text.hpp"
#include "core/games/entrants.hpp"
#include "core/net/endpoints.hpp"

namespace palestra::games {

Entrant Game::read_entrant(std::string_view text) const {
  return to_entrant({net::spell_player(text, about().builtins)});
}

bool Game::is_entrant_file(std::string_view path) const {
  return equal_ignoring_case(file_name_of(path), "endpoints.json");
}

std::vector<Entrant> Game::read_entrants(std::string_view bytes, std::string_view path) const {
  const auto spell = [this](std::string_view text) { return read_entrant(text).url; };
  std::vector<Entrant> entrants;
  for (const net::Endpoint& endpoint : net::read_endpoints(bytes, path, spell)) {
    entrants.push_back(to_entrant(endpoint));
  }
  return entrants;
}

league::Parameter Game::fit_parameter(const Entrant& bot, league::Parameter parameter) const {
  if (!net::is_command(bot.url))
    throw InputError(Message("tune.not-a-command", {{"name", printable(bot.name)}}));
  const std::string name = lower_case(parameter.name);
  if (!made_of(name, "abcdefghijklmnopqrstuvwxyz_0123456789") || name.front() <= '9' ||
      parameter.name == "PORT") {
    throw InputError(Message("tune.not-a-variable", {{"name", printable(parameter.name)}}));
  }
  return parameter;
}

Entrant Game::with_value(Entrant bot, std::string_view name, double value) const {
  bot.url.insert(net::command_prefix.size(), fmt::format("export {}={}; ", name, value));
  return bot;
}

Story Game::retell_own_match(const Setup& /*setup*/, JsonView record, StoryOptions /*options*/) const {
  record.fail(Message("record.no-games"));
}

Summary Game::draw_replay(JsonView replay, int /*first*/, int /*last*/,
                          const std::function<void(const std::string&)>& /*print*/) const {
  replay.fail(Message("games.no-drawing", {{"game", about().title}}));
}

std::vector<std::string_view> game_names() {
  std::vector<std::string_view> names;
  for (const Game* game : all_games()) names.push_back(game->about().name);
  return names;
}

const Game& game_named(std::string_view name) {
  for (const Game* game : all_games()) {
    if (game->about().name == name) return *game;
  }
  throw InputError(Message("games.unknown", {{"name", printable(name)}}));
}

OpenedReplay open_replay(std::string_view text, std::string_view source) {
  for (const Game* game : all_games()) {
    if (std::optional<Json> replay = game->import_replay(text, source)) return {game, std::move(*replay)};
  }
  // The first game's reader says what is wrong with a file of no known format.
  OpenedReplay opened{all_games().front(), Json::parse_file(text, source)};
  if (const std::optional<JsonView> format = opened.document.view().find("format")) {
    for (const Game* game : all_games()) {
      if (equal_ignoring_case(trim(format->text()), game->about().replay_format)) opened.game = game;
    }
  }
  return opened;
}

}  // namespace palestra::games
