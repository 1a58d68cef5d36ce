#include "cli/programs.hpp"

#include <fmt/core.h>

#include "cli/words.hpp"
#include "core/common/text.hpp"
#include "core/net/endpoints.hpp"

namespace palestra::cli {

void Programs::add_options(Command command) {
  command.flag("--allow-run", allow_run, "Run the run: commands that a file holds");
  command.integer("--memory", settings.memory_mb, 1, 1 << 20, "The most MB that each run: bot may use");
  command.integer("--start-timeout", settings.start_seconds, 1, 3600,
                  "Seconds for a run: bot to start answering");
  command.option("--logs", "DIR", "Where run: bots' output goes (default: a new temporary folder)",
                 [this](const std::string& path) { settings.log_folder = log_folder = path; });
}

void Programs::check_allowed(const std::vector<games::Entrant>& entrants, const std::string& file) const {
  std::string list;
  for (const games::Entrant& entrant : entrants) {
    if (net::is_command(entrant.url)) list += "  " + printable(entrant.url, SIZE_MAX) + "\n";
  }
  if (allow_run || list.empty()) return;
  throw InputError(fmt::format(
      "{}: it would run these commands on this machine:\n{}If you trust them, add --allow-run.", file, list));
}

std::string Programs::as_flags() const {
  std::string flags = allow_run ? " --allow-run" : "";
  if (settings.memory_mb > 0) flags += fmt::format(" --memory {}", settings.memory_mb);
  if (settings.start_seconds != host::ProgramSettings().start_seconds) {
    flags += fmt::format(" --start-timeout {}", settings.start_seconds);
  }
  return log_folder.empty() ? flags : flags + " --logs " + shell_path(log_folder);
}

void Programs::print_notes(Progress& progress) {
  for (const std::string& note : settings.take_notes()) {
    progress.clear();
    fmt::print(stderr, "{}\n", note);
  }
}

void Programs::print_logs() const {
  for (const auto& [player, file] : settings.logs())
    fmt::print("Output of {}: {}\n", printable(player), file);
}

Json Programs::with_logs(Json result) const {
  std::vector<Json> logs;
  for (const auto& [player, file] : settings.logs())
    logs.push_back(Json::object({{"name", player}, {"file", file}}));
  if (!logs.empty()) result.set("logs", Json::array_of(logs));
  return result;
}

}  // namespace palestra::cli
