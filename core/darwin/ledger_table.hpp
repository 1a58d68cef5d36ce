#pragma once

#include <string>

#include "core/darwin/dna/dna.hpp"
#include "core/darwin/ledger.hpp"

namespace palestra::darwin {

/// For a terminal: a species' energy by cause, its DNA's cost by gene, and its deaths.
std::string ledger_table(const Dna& dna, const SpeciesLedger& ledger);

}  // namespace palestra::darwin
