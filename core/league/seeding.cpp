#include "core/league/seeding.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/common/error.hpp"
#include "core/common/text.hpp"

namespace palestra::league {
namespace {

/// "Ana" from "1. Ana" or "1) Ana".
std::string_view without_numbering(std::string_view line) {
  const std::size_t digits = line.find_first_not_of("0123456789");
  if (digits == 0 || digits == std::string_view::npos) return line;
  const std::string_view rest = line.substr(digits);
  return rest.starts_with(". ") || rest.starts_with(") ") ? trim(rest.substr(2)) : line;
}

bool answers_to(const Entrant& entrant, std::string_view word) {
  const std::string_view file = entrant.file;
  return equal_ignoring_case(word, entrant.name) || equal_ignoring_case(word, entrant.url) ||
         equal_ignoring_case(word, file) || equal_ignoring_case(word, file.substr(file.rfind('/') + 1));
}

}  // namespace

std::vector<Entrant> entrants_by_rank(const League& league) {
  std::vector<Entrant> entrants;
  for (const int entrant : league.rank().order) {
    if (!league.draw().is_withdrawn(entrant)) entrants.push_back(league.entrants()[entrant]);
  }
  return entrants;
}

std::vector<Entrant> read_seeding_list(std::string_view text, std::string_view source) {
  std::vector<Entrant> seeds;
  while (!text.empty()) {
    const std::string_view line = trim(take_line(text));
    if (!line.empty() && line.front() != '#') seeds.push_back({.name = std::string(without_numbering(line))});
    if (seeds.size() > max_entrants) {
      throw InputError(
          fmt::format("{}: it names more than the {} entrants that a league can hold. Shorten it.", source,
                      max_entrants));
    }
  }
  if (seeds.empty())
    throw InputError(fmt::format("{}: it names nobody. Put one entrant on each line.", source));
  return seeds;
}

std::vector<std::string> apply_seeding(std::vector<Entrant>& entrants, const std::vector<Entrant>& seeds) {
  std::vector<std::string> unmatched;
  auto unseeded = entrants.begin();
  for (const Entrant& seed : seeds) {
    auto found = std::find_if(unseeded, entrants.end(), [&](const Entrant& entrant) {
      return !seed.dna.empty() && entrant.dna == seed.dna;
    });
    for (const std::string_view word : {std::string_view(seed.name), std::string_view(seed.url)}) {
      if (found != entrants.end() || word.empty()) continue;
      found = std::find_if(unseeded, entrants.end(),
                           [&](const Entrant& entrant) { return answers_to(entrant, word); });
    }
    if (found == entrants.end()) {
      unmatched.push_back(seed.name);
    } else {
      std::rotate(unseeded++, found, found + 1);
    }
  }
  return unmatched;
}

}  // namespace palestra::league
