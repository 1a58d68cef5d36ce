#include "cli/rule_options.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/common/error.hpp"
#include "core/common/text.hpp"

namespace palestra::cli {
namespace {

constexpr std::string_view json_option = "--settings";

/// One setting, or a width and a height. --settings stands for all those that have no flag.
std::vector<Setting> settings_behind(std::string_view option, const games::Game& game) {
  std::vector<Setting> settings = game.settings();
  const std::string_view wanted = option == json_option ? "" : option;
  std::erase_if(settings, [&](const Setting& setting) { return setting.option != wanted; });
  return settings;
}

std::string value_text(JsonView value) {
  return value.is_text() ? value.text() : Json(value).dump();
}

std::string help_of(std::string_view option, const games::Game& game) {
  if (option == json_option) return R"(Changes any settings by name, as in '{"NAME":10}')";
  const std::vector<Setting> settings = settings_behind(option, game);
  const Setting& first = settings.front();
  const Json defaults = game.rules({});
  if (settings.size() == 1) return cli::help_of(first, defaults.view());
  return fmt::format("The board, {} to {} cells a side (default {}x{})", first.min, first.max,
                     value_text(defaults.view()[first.key]),
                     value_text(defaults.view()[settings.back().key]));
}

void read_option(std::string_view option, const std::string& text, const games::Game& game, Json& changes) {
  const std::vector<Setting> settings = settings_behind(option, game);
  if (settings.size() == 1) {
    changes.set(settings[0].key, settings[0].to_json(read_setting(settings[0], text)));
    return;
  }
  const std::size_t cross = lower_case(text).find('x');
  if (cross == std::string::npos) {
    throw InputError(fmt::format("expected WIDTHxHEIGHT, such as 30x30, found \"{}\".", printable(text)));
  }
  changes.set(settings[0].key, settings[0].to_json(read_setting(settings[0], text.substr(0, cross))));
  changes.set(settings[1].key, settings[1].to_json(read_setting(settings[1], text.substr(cross + 1))));
}

void require_option(std::string_view option, const games::Game& game, const Games& games) {
  if (!settings_behind(option, game).empty()) return;
  std::vector<std::string_view> owners;
  for (const games::Game* other : games) {
    if (!settings_behind(option, *other).empty()) owners.push_back(other->about().title);
  }
  throw InputError(fmt::format("{} is only for {}. Leave it out.", option, list_names(owners)));
}

}  // namespace

std::string help_of(const Setting& setting, JsonView defaults) {
  std::string help(setting.help.substr(0, setting.help.size() - 1));
  if (setting.kind == Setting::Kind::flag) return help;
  if (setting.kind == Setting::Kind::choice) help += ": " + list_names(setting.choices);
  return fmt::format("{} (default {})", help, value_text(defaults[setting.key]));
}

Games every_game() {
  return {games::all_games().begin(), games::all_games().end()};
}

Games http_games() {
  Games games = every_game();
  std::erase_if(games, [](const games::Game* game) { return game->about().protocol == nullptr; });
  return games;
}

void add_game_option(Command command, const Games& games, const games::Game*& game, const std::string& help) {
  std::vector<std::string_view> names;
  std::string list;
  for (const games::Game* each : games) {
    list.append(list.empty() ? "" : "|").append(names.emplace_back(each->about().name));
  }
  command.option("--game", list,
                 game == nullptr ? help : fmt::format("{} (default {})", help, game->about().name),
                 [games, names, &game](const std::string& text) { game = games[choose_name(text, names)]; });
}

void RuleOptions::add_to(Command command, Games games, std::initializer_list<std::string_view> except) {
  games_ = std::move(games);
  std::vector<std::string_view> added = except;
  for (const games::Game* game : games_) {
    for (const Setting& setting : game->settings()) {
      const std::string name(setting.option.empty() ? json_option : setting.option);
      if (std::count(added.begin(), added.end(), name) > 0) continue;
      added.push_back(setting.option.empty() ? json_option : setting.option);
      std::string help;
      for (const games::Game* owner : games_) {
        if (settings_behind(name, *owner).empty()) continue;
        const std::string label = games_.size() > 1 ? fmt::format("{}: ", owner->about().title) : "";
        help += (help.empty() ? "" : "\n") + label + help_of(name, *owner);
      }
      if (name == json_option) {
        command.option(name, "JSON", help, [this](const std::string& text) { documents_.push_back(text); });
      } else {
        const bool is_size = settings_behind(name, *game).size() == 2;
        command.option(name, is_size ? "WxH" : value_name_of(setting), help,
                       [this, name](const std::string& text) { given_[name] = text; });
      }
    }
  }
}

Json RuleOptions::rules_for(const games::Game& game, const Json& base) const {
  std::vector<Json> changes{base, Json::object()};
  for (const auto& [option, text] : given_) {
    require_option(option, game, games_);
    try {
      read_option(option, text, game, changes.back());
    } catch (const InputError& error) {
      throw InputError(error.message().at(option));
    }
  }
  for (const std::string& text : documents_) {
    require_option(json_option, game, games_);
    changes.push_back(Json::parse_file(text, json_option));
  }
  Json rules = game.rules(changes);
  game.check_new_rules(rules.view());
  return rules;
}

std::string describe_rules(const games::Game& game, JsonView rules) {
  const std::vector<Setting> settings = game.settings();
  // A preset changes many settings, which are then not worth listing.
  Json flagged = Json::object();
  for (const Setting& setting : settings) {
    if (!setting.option.empty()) flagged.set(setting.key, Json(rules[setting.key]));
  }
  const Json usual = game.rules({&flagged, 1});
  std::string text;
  for (const Setting& setting : settings) {
    if (setting.option.empty() && Json(rules[setting.key]) == Json(usual.view()[setting.key])) continue;
    text += fmt::format("{}{} {}", text.empty() ? "" : ", ", setting.key, value_text(rules[setting.key]));
  }
  return text;
}

}  // namespace palestra::cli
