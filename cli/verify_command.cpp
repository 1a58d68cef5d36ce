#include "cli/verify_command.hpp"

#include <memory>

#include "cli/darwin/commands.hpp"
#include "cli/nibbles/commands.hpp"
#include "cli/replay_file.hpp"
#include "core/common/text.hpp"
#include "core/darwin/replay.hpp"

namespace palestra::cli {
namespace {

struct VerifyOptions {
  std::string path;
  int jobs = 1;
  bool json = false;
};

Exit verify_any_replay(const VerifyOptions& options) {
  const Json json = read_replay_file(options.path);
  const std::optional<JsonView> format = json.view().find("format");
  if (format && equal_ignoring_case(trim(format->text()), darwin::replay_format)) {
    return verify_darwin_replay(json.view(), options.path, options.jobs, options.json);
  }
  return verify_nibbles_replay(json.view(), options.path, options.json);
}

}  // namespace

void add_replay_verify_command(Command group) {
  Command command = group.add("verify", "Play a replay again; exit 1 if its recorded result does not follow",
                              "palestra replay verify game.json");
  const auto options = std::make_shared<VerifyOptions>();
  command.argument("FILE", options->path, "A replay");
  command.jobs_option(options->jobs);
  command.json_flag(options->json);
  command.action([options] { return verify_any_replay(*options); });
}

}  // namespace palestra::cli
