#include <filesystem>
#include <memory>

#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/rule_options.hpp"
#include "core/common/error.hpp"
#include "core/common/text.hpp"
#include "core/games/protocol.hpp"
#include "host/embedded_files.hpp"
#include "host/files.hpp"
#include "host/process.hpp"

namespace palestra::cli {
namespace {

struct NewBotOptions {
  const games::Game* game = http_games().front();
  std::string language;
  std::string folder;
  bool json = false;
};

std::vector<std::string_view> starter_languages(const games::Game& game) {
  std::vector<std::string_view> languages;
  for (const games::Starter& starter : game.about().protocol->starters())
    languages.push_back(starter.language);
  return languages;
}

Exit copy_starter(const NewBotOptions& options) {
  const games::About& about = options.game->about();
  const games::Starter& starter =
      about.protocol->starters()[choose_name(options.language, starter_languages(*options.game))];
  std::error_code error;
  std::filesystem::create_directories(options.folder, error);
  if (error || !std::filesystem::is_empty(options.folder, error)) {
    throw InputError(fmt::format("{}: {}. Name a new or empty folder.", options.folder,
                                 error ? error.message() : "it is not empty"));
  }
  Json names = Json::array();
  for (const host::EmbeddedFile& file :
       host::embedded_files(fmt::format("docker/bots/{}/", starter.folder))) {
    const std::string_view name = file.name;
    host::write_file((std::filesystem::path(options.folder) / name).string(), file.content, host::new_file);
    names.push(name);
  }
  const std::string_view start = host::on_windows ? starter.windows_command : starter.command;
  if (options.json) {
    fmt::print("{}\n", Json::object({{"files", std::move(names)}, {"start", start}}).dump());
  } else {
    fmt::print(
        "Your bot is in {}. Start it there with:\n  {}\nThen, in another terminal:\n  palestra bot check "
        "localhost:9093{}{}\n",
        options.folder, start, about.protocol->usual_path(),
        options.game == http_games().front() ? "" : fmt::format(" --game {}", about.name));
  }
  return Exit::done;
}

}  // namespace

void add_bot_new_command(Command group) {
  Command command =
      group.add("new", "Copy out a starter bot, with its Dockerfile", "palestra bot new python my-snake");
  const auto options = std::make_shared<NewBotOptions>();
  std::string languages;
  for (const games::Game* game : http_games()) {
    languages += fmt::format("{}{}: {}", languages.empty() ? "" : "\n", game->about().title,
                             list_names(starter_languages(*game)));
  }
  command.argument("LANGUAGE", options->language, languages);
  command.argument("DIR", options->folder, "A new or empty folder");
  add_game_option(command, http_games(), options->game, "Which game it will play");
  command.json_flag(options->json);
  command.action([options] { return copy_starter(*options); });
}

}  // namespace palestra::cli
