#include "cli/league/gather.hpp"

#include <algorithm>
#include <cstring>
#include <filesystem>
#include <set>

#include <fmt/core.h>

#include "cli/league/output.hpp"
#include "core/common/error.hpp"
#include "core/common/text.hpp"
#include "core/games/entrants.hpp"
#include "core/league/seeding.hpp"
#include "host/files.hpp"

namespace palestra::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_seeding_list_bytes = 1 << 20;
constexpr std::size_t max_files_in_a_folder = 100'000;

/// With its numbers padded, a path sorts as people count: 2 before 10.
std::string sorting_key(const std::string& path) {
  constexpr std::size_t widest = 20;
  std::string key;
  for (std::size_t at = 0; at < path.size();) {
    const std::size_t digits = std::strspn(&path[at], "0123456789");
    if (digits > 0 && digits < widest) key.append(widest - digits, '0');
    key.append(path, at, std::max<std::size_t>(digits, 1));
    at += std::max<std::size_t>(digits, 1);
  }
  return key;
}

/// Sorted, so that the seeding is the same on every machine.
std::vector<std::string> files_under(const std::string& folder, const games::Game& game) {
  std::vector<std::pair<std::string, std::string>> keyed;
  std::size_t seen = 0;
  try {
    const fs::path top = fs::canonical(folder);
    std::set<fs::path> linked;
    for (fs::recursive_directory_iterator entry(folder, fs::directory_options::follow_directory_symlink), end;
         entry != end; ++entry) {
      if (++seen > max_files_in_a_folder) {
        throw InputError(fmt::format("{}: it holds over {} files. Is it the right folder?", folder,
                                     max_files_in_a_folder));
      }
      std::error_code dangling;
      const std::string path = entry->path().generic_string();
      if (entry->path().filename().string().starts_with('.')) entry.disable_recursion_pending();
      if (entry->is_symlink() && entry->is_directory(dangling)) {
        // A link to what is walked anyway, or to a folder above, would enter its bots again or for ever.
        const fs::path real = fs::canonical(entry->path());
        const auto parting = std::mismatch(top.begin(), top.end(), real.begin(), real.end());
        const bool nested = parting.first == top.end() || parting.second == real.end();
        if (nested || !linked.insert(real).second) entry.disable_recursion_pending();
      }
      if (entry->is_regular_file(dangling) && game.is_entrant_file(path))
        keyed.emplace_back(sorting_key(path), path);
    }
  } catch (const fs::filesystem_error& error) {
    throw InputError(
        fmt::format("{}: cannot be read: {}. Check its permissions.", folder, error.code().message()));
  }
  std::sort(keyed.begin(), keyed.end());
  std::vector<std::string> paths(keyed.size());
  std::transform(keyed.begin(), keyed.end(), paths.begin(), [](const auto& each) { return each.second; });
  return paths;
}

class Gatherer {
 public:
  Gatherer(const games::Game& game, std::vector<league::Entrant> rivals)
      : game_(game), everybody_(std::move(rivals)), rival_count_(everybody_.size()) {}

  void add_argument(const std::string& argument) {
    std::error_code absent;
    if (fs::is_directory(argument, absent)) {
      const std::vector<std::string> paths = files_under(argument, game_);
      if (paths.empty()) {
        throw InputError(fmt::format("{}: there is no {} in this folder or below it.", argument,
                                     game_.about().entrant_files));
      }
      for (const std::string& path : paths) add_file(path);
    } else if (names_a_file(game_, argument)) {
      add_file(argument);
    } else {
      // One player may be typed twice on purpose, to meet itself.
      const league::Entrant entrant = game_.read_entrant(argument);
      add(entrant, games::count_servers({entrant}) > 0 ? rival_count_ : 0);
    }
  }

  Gathered take() {
    everybody_.erase(everybody_.begin(), everybody_.begin() + static_cast<std::ptrdiff_t>(rival_count_));
    return {std::move(everybody_), std::move(problems_)};
  }

 private:
  /// It is left out if it is among the first `known` already.
  void add(const league::Entrant& entrant, std::size_t known) {
    const auto is_same = [&](const league::Entrant& other) {
      return !entrant.url.empty() && other.url == entrant.url && other.name == entrant.name;
    };
    if (std::any_of(everybody_.begin(), everybody_.begin() + static_cast<std::ptrdiff_t>(known), is_same)) {
      fmt::print(stderr, "{} is entered already, at {}.\n", printable(entrant.name),
                 printable(entrant.url, 200));
      return;
    }
    games::refuse_twin(entrant, everybody_);
    everybody_.push_back(entrant);
  }

  void add_file(const std::string& path) {
    if (everybody_.size() > league::max_entrants) {
      throw InputError(fmt::format("there are more entrants than the limit of {}.", league::max_entrants));
    }
    try {
      const std::size_t known = everybody_.size();
      for (const league::Entrant& entrant : read_entrant_file(game_, path)) add(entrant, known);
    } catch (const InputError& error) {
      problems_.emplace_back(error.what());
    }
  }

  const games::Game& game_;
  std::vector<league::Entrant> everybody_;
  std::size_t rival_count_;
  std::vector<std::string> problems_;
};

}  // namespace

bool names_a_file(const games::Game& game, const std::string& argument) {
  std::error_code absent;
  if (game.about().builtins.empty()) return true;
  if (net::is_command(lower_case(argument))) return false;
  return fs::exists(argument, absent) || lower_case(argument).ends_with(".json");
}

std::vector<league::Entrant> read_entrant_file(const games::Game& game, const std::string& path) {
  return game.read_entrants(host::read_file(path, game.about().max_entrant_file_bytes), path);
}

void hide_folders(std::vector<league::Entrant>& entrants) {
  for (league::Entrant& entrant : entrants) {
    if (entrant.file.starts_with('/') || entrant.file.starts_with("..")) {
      entrant.file = std::string(file_name_of(entrant.file));
    }
  }
}

void add_entrant_options(Command command, EntrantSources& sources) {
  command.arguments(
      "ENTRANT", sources.arguments,
      "A URL, builtin:NAME, run:COMMAND or an endpoints.json; for Darwin a DNA file. Or a folder of "
      "such files. Earlier ones are seeded higher");
  command.option("--endpoints", "FILE", "Enter the players of an endpoints.json",
                 [&sources](const std::string& path) { sources.arguments.push_back(path); });
  command.flag("--skip-bad", sources.skip_bad, "Go on without unusable and duplicate files");
  command.flag("--stateless", sources.stateless, "These bots can all be in several games at once");
  command.option("--allow-run", "", "Not needed here: commands run only in `league run --allow-run`",
                 [](const std::string& /*given*/) {});
}

Gathered gather_entrants(const games::Game& game, const EntrantSources& sources,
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

Seeding read_seeding(const std::string& path) {
  if (!host::is_journal_file(path)) {
    return {league::read_seeding_list(host::read_text_file(path, max_seeding_list_bytes), path)};
  }
  const std::unique_ptr<host::JournalFile> journal = open_journal(path, host::LineFile::Access::read);
  return {league::entrants_by_rank(journal->league()), journal->league().settings()};
}

}  // namespace palestra::cli
