#include "core/league/seeding.hpp"

#include <algorithm>
#include <array>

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

/// The words, folded, by which a list may name an entrant.
std::array<std::string, 4> names_of(const Entrant& entrant) {
  return {folded_name(entrant.name), folded_name(entrant.url), folded_name(entrant.file),
          folded_name(file_name_of(entrant.file))};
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
      throw InputError(Message("seeding.too-many", {{"limit", max_entrants}}).at(source));
    }
  }
  if (seeds.empty()) throw InputError(Message("seeding.nobody").at(source));
  return seeds;
}

std::vector<std::string> apply_seeding(std::vector<Entrant>& entrants, const std::vector<Entrant>& seeds) {
  std::vector<std::string> unmatched;
  std::vector<std::array<std::string, 4>> names(entrants.size());
  std::transform(entrants.begin(), entrants.end(), names.begin(), names_of);
  std::ptrdiff_t seeded = 0;
  for (const Entrant& seed : seeds) {
    const auto same_dna = [&](const Entrant& entrant) {
      return !seed.dna.empty() && entrant.dna == seed.dna;
    };
    auto found = std::find_if(entrants.begin() + seeded, entrants.end(), same_dna) - entrants.begin();
    for (const std::string& word : {folded_name(seed.name), folded_name(seed.url)}) {
      if (found < std::ssize(names) || word.empty()) continue;
      const auto answers = [&](const auto& own) { return std::count(own.begin(), own.end(), word) > 0; };
      found = std::find_if(names.begin() + seeded, names.end(), answers) - names.begin();
    }
    if (found == std::ssize(names)) {
      unmatched.push_back(seed.name);
      continue;
    }
    std::rotate(entrants.begin() + seeded, entrants.begin() + found, entrants.begin() + found + 1);
    std::rotate(names.begin() + seeded, names.begin() + found, names.begin() + found + 1);
    ++seeded;
  }
  return unmatched;
}

}  // namespace palestra::league
