#include <filesystem>
#include <memory>

#include <fmt/core.h>

#include "cli/files.hpp"
#include "cli/nibbles/commands.hpp"
#include "cli/nibbles/starters.hpp"
#include "core/common/error.hpp"
#include "core/common/text.hpp"

namespace palestra::cli {
namespace {

constexpr std::array<std::string_view, 4> starter_languages{"js", "ts", "cpp", "python"};
constexpr std::array<std::string_view, 4> starter_commands{
    "npm install && PORT=9093 npm start", "npm install && PORT=9093 npm start",
    "cmake -B build && cmake --build build && PORT=9093 build/bot", "PORT=9093 python3 bot.py"};

struct NewBotOptions {
  std::string language;
  std::string folder;
  bool json = false;
};

Exit copy_starter(const NewBotOptions& options) {
  const int language = choose_name(options.language, starter_languages);
  std::error_code error;
  std::filesystem::create_directories(options.folder, error);
  if (error || !std::filesystem::is_empty(options.folder, error)) {
    throw InputError(fmt::format("{}: {}. Name a new or empty folder.", options.folder,
                                 error ? error.message() : "it is not empty"));
  }
  const std::string prefix = std::string(starter_languages[language]) + "/";
  Json names = Json::array();
  for (const StarterFile& file : starter_files()) {
    if (!file.path.starts_with(prefix)) continue;
    const std::string_view name = file.path.substr(prefix.size());
    write_file((std::filesystem::path(options.folder) / name).string(), file.content);
    names.push(name);
  }
  if (options.json) {
    fmt::print("{}\n",
               Json::object({{"files", std::move(names)}, {"start", starter_commands[language]}}).dump());
  } else {
    fmt::print(
        "Your bot is in {}. Start it there with:\n  {}\nThen, in another terminal:\n  palestra bot check "
        "localhost:9093/nextMove\n",
        options.folder, starter_commands[language]);
  }
  return Exit::done;
}

}  // namespace

void add_bot_new_command(Command group) {
  Command command =
      group.add("new", "Copy out a starter bot, with its Dockerfile", "palestra bot new python my-snake");
  const auto options = std::make_shared<NewBotOptions>();
  command.argument("LANGUAGE", options->language, list_names(starter_languages));
  command.argument("DIR", options->folder, "A new or empty folder");
  command.json_flag(options->json);
  command.action([options] { return copy_starter(*options); });
}

}  // namespace palestra::cli
