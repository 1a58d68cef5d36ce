#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/league/league.hpp"
#include "core/net/endpoints.hpp"
#include "core/net/url.hpp"

// What holds for the entrants of every game.
namespace palestra::games {

league::Entrant to_entrant(const net::Endpoint& endpoint);
std::vector<net::Endpoint> endpoints_of(const std::vector<league::Entrant>& entrants);
/// Nothing unless it is an HTTP bot.
std::optional<net::Url> url_of(const league::Entrant& entrant);
/// How many are HTTP bots, or commands that start one.
int count_servers(const std::vector<league::Entrant>& entrants);
/// Whether these may all be in several games at once.
bool all_stateless(const std::vector<league::Entrant>& entrants);

/// Throws InputError if one of `rivals` has the same DNA.
void refuse_twin(const league::Entrant& entrant, const std::vector<league::Entrant>& rivals);

/// Those who have not retired.
std::vector<league::Entrant> present_entrants(const league::League& league);
/// The entrants that played a match, in the order of their seats.
std::vector<league::Entrant> players_of(const league::League& league, const std::vector<league::Seat>& seats);

/// The line that gives an HTTP bot a new address. Throws InputError unless both are what they should be.
std::string new_url_line(const league::League& league, int entrant, std::string_view url);

}  // namespace palestra::games
