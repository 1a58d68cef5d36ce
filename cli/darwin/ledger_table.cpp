#include "cli/darwin/ledger_table.hpp"

#include <string>

#include <fmt/core.h>

namespace palestra::cli {
namespace {

void print_causes(const darwin::Account& account) {
  const auto amount = [](double energy) {
    return energy == 0 ? std::string("-") : fmt::format("{:.2f}", energy);
  };
  fmt::print("  {:<14}{:>16}{:>16}\n", "cause", "income", "spending");
  for (int cause = 0; cause < darwin::cause_count; ++cause) {
    if (account.income[cause] == 0 && account.spending[cause] == 0) continue;
    fmt::print("  {:<14}{:>16}{:>16}\n", darwin::cause_names[cause], amount(account.income[cause]),
               amount(account.spending[cause]));
  }
}

void print_genes(const darwin::Dna& dna, const std::vector<darwin::GeneAccount>& genes) {
  double total = 0;
  for (const darwin::GeneAccount& gene : genes) total += gene.cost;
  fmt::print("  {:<8}{:>6}{:>16}{:>16}{:>8}\n", "gene", "line", "fired", "cost", "share");
  for (std::size_t number = 0; number < genes.size(); ++number) {
    const darwin::GeneAccount& gene = genes[number];
    if (gene.runs == 0) continue;
    const double rate = 100.0 * static_cast<double>(gene.fired) / static_cast<double>(gene.runs);
    fmt::print("  {:<8}{:>6}{:>16}{:>16.2f}{:>7.0f}%\n", number == 0 ? "foreign" : std::to_string(number),
               number == 0 ? "" : std::to_string(dna.gene_lines[number - 1]),
               gene.fired == 0 ? "never" : fmt::format("{:.2f}%", rate), gene.cost,
               total == 0 ? 0 : 100 * gene.cost / total);
  }
}

}  // namespace

void print_ledger(const darwin::Dna& dna, const darwin::SpeciesLedger& ledger) {
  fmt::print("\nLedger of {}\n", dna.name);
  print_causes(ledger.account);
  print_genes(dna, ledger.genes);
  std::string deaths;
  for (int death = 0; death < darwin::death_count; ++death) {
    if (ledger.deaths[death] == 0) continue;
    deaths +=
        fmt::format("{}{} {}", deaths.empty() ? "" : ", ", ledger.deaths[death], darwin::death_names[death]);
  }
  fmt::print("  Deaths: {}.\n", deaths.empty() ? "none" : deaths);
  fmt::print("  Taken by its own kind: {:.0f} energy, {:.0f} body, {} lives.\n", ledger.energy_lost_to_kin,
             ledger.body_lost_to_kin, ledger.killed_by_kin);
}

}  // namespace palestra::cli
