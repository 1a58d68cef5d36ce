#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/league/league.hpp"

namespace palestra::league {

/// The entrants that are still in an earlier league, as frozen there, in the order of its table.
std::vector<Entrant> entrants_by_rank(const League& league);

/// A list with one name, file name or URL a line, best first, as entrants with nothing but that name. It may
/// be numbered ("1. Ana"), and have blank lines and lines that start with #. Throws InputError, naming
/// `source`, if it names nobody, or more than a league can hold.
std::vector<Entrant> read_seeding_list(std::string_view text, std::string_view source);

/// Puts those that `seeds` has first, in its order; the others keep their order behind them. An entrant is
/// known by its DNA, else by its name, file or URL. Returns the names of the seeds that matched nobody.
std::vector<std::string> apply_seeding(std::vector<Entrant>& entrants, const std::vector<Entrant>& seeds);

}  // namespace palestra::league
