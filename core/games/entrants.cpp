#include "core/games/entrants.hpp"

#include <algorithm>

#include "core/common/error.hpp"
#include "core/common/text.hpp"
#include "core/league/journal.hpp"

namespace palestra::games {

league::Entrant to_entrant(const net::Endpoint& endpoint) {
  return {.name = endpoint.label(),
          .url = endpoint.url,
          // Each job has its own copy of a program.
          .stateless = endpoint.stateless || net::is_command(endpoint.url),
          .description = endpoint.description,
          .color = endpoint.color};
}

std::vector<net::Endpoint> endpoints_of(const std::vector<league::Entrant>& entrants) {
  std::vector<net::Endpoint> endpoints;
  endpoints.reserve(entrants.size());
  for (const league::Entrant& entrant : entrants) {
    endpoints.push_back({entrant.url, entrant.name, entrant.description, entrant.color, entrant.stateless});
  }
  return endpoints;
}

std::optional<net::Url> url_of(const league::Entrant& entrant) {
  if (!entrant.url.starts_with("http")) return std::nullopt;
  return net::parse_url(entrant.url);
}

int count_servers(const std::vector<league::Entrant>& entrants) {
  return static_cast<int>(std::count_if(entrants.begin(), entrants.end(), [](const league::Entrant& entrant) {
    return entrant.url.starts_with("http") || net::is_command(entrant.url);
  }));
}

bool all_stateless(const std::vector<league::Entrant>& entrants) {
  return std::all_of(entrants.begin(), entrants.end(),
                     [](const league::Entrant& entrant) { return entrant.stateless || !url_of(entrant); });
}

void refuse_twin(const league::Entrant& entrant, const std::vector<league::Entrant>& rivals) {
  for (const league::Entrant& rival : rivals) {
    if (entrant.dna.empty() || trim(rival.dna) != trim(entrant.dna)) continue;
    throw InputError(Message("entrants.same-dna", {{"file", entrant.file},
                                                   {"other", rival.file.empty() ? rival.name : rival.file}}));
  }
}

std::vector<league::Entrant> present_entrants(const league::League& league) {
  std::vector<league::Entrant> present;
  for (int entrant = 0; entrant < league.draw().entrant_count(); ++entrant) {
    if (!league.draw().is_withdrawn(entrant)) present.push_back(league.entrants()[entrant]);
  }
  return present;
}

std::vector<league::Entrant> players_of(const league::League& league,
                                        const std::vector<league::Seat>& seats) {
  std::vector<league::Entrant> players;
  for (const league::Seat& seat : seats) {
    if (!seat.forfeit) players.push_back(league.entrants()[seat.entrant]);
  }
  return players;
}

std::string new_url_line(const league::League& league, int entrant, std::string_view url) {
  const league::Entrant& bot = league.entrants()[entrant];
  if (!url_of(bot)) throw InputError(Message("entrants.no-url", {{"name", bot.name}}));
  return league::url_line(league, entrant, net::parse_url(url).text());
}

}  // namespace palestra::games
