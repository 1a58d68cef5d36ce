#include "cli/league/gather.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/core.h>

#include "cli/files.hpp"
#include "cli/league/line_file.hpp"
#include "cli/nibbles/play.hpp"
#include "core/common/error.hpp"
#include "core/common/text.hpp"
#include "core/darwin/dna/dna.hpp"
#include "core/fixtures/entries.hpp"
#include "core/fixtures/nibbles_match.hpp"
#include "core/league/seeding.hpp"

namespace palestra::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_seeding_list_bytes = 1 << 20;
constexpr std::size_t max_files_in_a_folder = 100'000;

/// Sorted, so that the seeding is the same on every machine.
std::vector<std::string> files_under(const std::string& folder, bool (*wanted)(std::string_view)) {
  std::vector<std::string> paths;
  std::size_t seen = 0;
  try {
    for (auto entry = fs::recursive_directory_iterator(folder); entry != fs::end(entry); ++entry) {
      if (++seen > max_files_in_a_folder) {
        throw InputError(fmt::format("{}: it holds over {} files. Is it the right folder?", folder,
                                     max_files_in_a_folder));
      }
      std::error_code dangling;
      if (entry->path().filename().string().starts_with('.')) entry.disable_recursion_pending();
      if (entry->is_regular_file(dangling) && wanted(entry->path().string()))
        paths.push_back(entry->path().string());
    }
  } catch (const fs::filesystem_error& error) {
    throw InputError(
        fmt::format("{}: cannot be read: {}. Check its permissions.", folder, error.code().message()));
  }
  std::sort(paths.begin(), paths.end());
  return paths;
}

bool is_endpoints_name(std::string_view path) {
  return equal_ignoring_case(path.substr(path.rfind('/') + 1), "endpoints.json");
}

class Gatherer {
 public:
  Gatherer(fixtures::Game game, std::vector<league::Entrant> rivals)
      : darwin_(game == fixtures::Game::darwin),
        everybody_(std::move(rivals)),
        rival_count_(everybody_.size()) {}

  void add_argument(const std::string& argument) {
    std::error_code absent;
    if (fs::is_directory(argument, absent)) {
      const std::vector<std::string> paths =
          files_under(argument, darwin_ ? fixtures::is_dna_file_name : is_endpoints_name);
      if (paths.empty()) {
        throw InputError(fmt::format("{}: there is no {} in this folder or below it.", argument,
                                     darwin_ ? ".txt or .dna file" : "endpoints.json"));
      }
      for (const std::string& path : paths) add_file(path);
    } else if (darwin_ || fs::exists(argument, absent) || lower_case(argument).ends_with(".json")) {
      add_file(argument);
    } else {
      everybody_.push_back(fixtures::to_entrant(read_snake_player(argument)));
    }
  }

  Gathered take() {
    everybody_.erase(everybody_.begin(), everybody_.begin() + static_cast<std::ptrdiff_t>(rival_count_));
    return {std::move(everybody_), std::move(problems_)};
  }

 private:
  void add_file(const std::string& path) {
    if (everybody_.size() > league::max_entrants) {
      throw InputError(fmt::format("there are more entrants than the limit of {}.", league::max_entrants));
    }
    try {
      if (darwin_) {
        everybody_.push_back(fixtures::dna_entrant(read_file(path, darwin::max_dna_bytes), path, everybody_));
        return;
      }
      for (const nibbles::Endpoint& player : read_snake_players(path))
        everybody_.push_back(fixtures::to_entrant(player));
    } catch (const InputError& error) {
      problems_.emplace_back(error.what());
    }
  }

  bool darwin_;
  std::vector<league::Entrant> everybody_;
  std::size_t rival_count_;
  std::vector<std::string> problems_;
};

}  // namespace

void add_entrant_options(Command command, EntrantSources& sources) {
  command.arguments(
      "ENTRANT", sources.arguments,
      "Nibbles: a URL, builtin:NAME or an endpoints.json. Darwin: a DNA file. Or a folder of such "
      "files. Earlier ones are seeded higher");
  command.option("--endpoints", "FILE", "Enter the players of an endpoints.json",
                 [&sources](const std::string& path) { sources.arguments.push_back(path); });
  command.flag("--skip-bad", sources.skip_bad, "Go on without unusable and duplicate files");
  command.flag("--stateless", sources.stateless, "These bots can all be in several games at once");
}

Gathered gather_entrants(fixtures::Game game, const EntrantSources& sources,
                         std::vector<league::Entrant> rivals) {
  Gatherer gatherer(game, std::move(rivals));
  for (const std::string& argument : sources.arguments) gatherer.add_argument(argument);
  Gathered gathered = gatherer.take();
  for (league::Entrant& entrant : gathered.entrants) entrant.stateless |= sources.stateless;
  std::string list;
  for (const std::string& problem : gathered.skipped) list += "  " + problem + "\n";
  if (list.empty()) return gathered;
  if (!sources.skip_bad) {
    throw InputError(fmt::format(
        "these cannot enter:\n{}Mend or remove them, or go on without them by --skip-bad.", list));
  }
  fmt::print(stderr, "Left out:\n{}", list);
  return gathered;
}

std::vector<league::Entrant> read_seeding(const std::string& path) {
  if (is_journal_file(path))
    return league::entrants_by_rank(JournalFile(path, LineFile::Access::read).league());
  return league::read_seeding_list(read_text_file(path, max_seeding_list_bytes), path);
}

}  // namespace palestra::cli
