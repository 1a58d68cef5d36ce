#pragma once

#include "core/darwin/dna/dna.hpp"
#include "core/darwin/ledger.hpp"

namespace palestra::cli {

/// Prints a species' energy by cause, its DNA's cost by gene, and its deaths.
void print_ledger(const darwin::Dna& dna, const darwin::SpeciesLedger& ledger);

}  // namespace palestra::cli
