#include "cli/replay_commands.hpp"

#include <memory>

#include <fmt/core.h>

#include "cli/darwin/commands.hpp"
#include "cli/files.hpp"
#include "cli/nibbles/commands.hpp"
#include "core/common/text.hpp"
#include "core/darwin/replay.hpp"
#include "core/nibbles/replay.hpp"

namespace palestra::cli {
namespace {

struct VerifyOptions {
  std::string path;
  int jobs = 1;
  bool json = false;
};

Exit verify_any_replay(const VerifyOptions& options) {
  static_assert(nibbles::max_replay_bytes == darwin::max_replay_bytes);
  const Json json = Json::parse(read_text_file(options.path, nibbles::max_replay_bytes), options.path);
  const std::optional<JsonView> format = json.view().find("format");
  if (format && equal_ignoring_case(trim(format->text()), darwin::replay_format)) {
    return verify_darwin_replay(json.view(), options.path, options.jobs, options.json);
  }
  return verify_nibbles_replay(json.view(), options.path, options.json);
}

}  // namespace

void write_replay(const std::string& path, const Json& replay) {
  const std::string text = replay.dump() + "\n";
  write_file(path, text);
  if (text.size() <= nibbles::max_replay_bytes) return;
  fmt::print(stderr,
             "{}: it is saved, but Palestra opens no replay over {}. Use the seed to play it again.\n", path,
             describe_size(nibbles::max_replay_bytes));
}

void add_replay_verify_command(Command root) {
  Command command = root.group("replay", "Look into saved games")
                        .add("verify", "Play a replay again; exit 1 if its recorded result does not follow",
                             "palestra replay verify game.json");
  const auto options = std::make_shared<VerifyOptions>();
  command.argument("FILE", options->path, "A replay");
  command.jobs_option(options->jobs);
  command.json_flag(options->json);
  command.action([options] { return verify_any_replay(*options); });
}

}  // namespace palestra::cli
