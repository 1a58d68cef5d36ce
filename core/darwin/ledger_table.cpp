#include "core/darwin/ledger_table.hpp"

#include <string>

#include <fmt/core.h>

namespace palestra::darwin {
namespace {

void append_causes(std::string& text, const Account& account) {
  const auto amount = [](double energy) {
    return energy == 0 ? std::string("-") : fmt::format("{:.2f}", energy);
  };
  text += fmt::format("  {:<14}{:>16}{:>16}\n", "cause", "income", "spending");
  for (int cause = 0; cause < cause_count; ++cause) {
    if (account.income[cause] == 0 && account.spending[cause] == 0) continue;
    text += fmt::format("  {:<14}{:>16}{:>16}\n", cause_names[cause], amount(account.income[cause]),
                        amount(account.spending[cause]));
  }
}

void append_damage(std::string& text, const SpeciesLedger& ledger) {
  std::string rows;
  for (std::size_t weapon = 0; weapon < weapon_names.size(); ++weapon) {
    for (const bool kin : {false, true}) {
      const Harm& harm = (kin ? ledger.harm_from_kin : ledger.harm_from_rivals)[weapon];
      if (harm.energy == 0 && harm.body == 0) continue;
      rows += fmt::format("  {:<14}{:>16.2f}{:>16.2f}  {}\n", weapon_names[weapon], harm.energy, harm.body,
                          kin ? "its own kind" : "rivals");
    }
  }
  if (!rows.empty())
    text += fmt::format("  {:<14}{:>16}{:>16}  from\n{}", "damage by", "energy", "body", rows);
}

void append_genes(std::string& text, const Dna& dna, const std::vector<GeneAccount>& genes) {
  double total = 0;
  for (const GeneAccount& gene : genes) total += gene.cost;
  text += fmt::format("  {:<8}{:>6}{:>16}{:>16}{:>8}\n", "gene", "line", "fired", "cost", "share");
  for (std::size_t number = 0; number < genes.size(); ++number) {
    const GeneAccount& gene = genes[number];
    if (gene.runs == 0) continue;
    const double rate = 100.0 * static_cast<double>(gene.fired) / static_cast<double>(gene.runs);
    text += fmt::format("  {:<8}{:>6}{:>16}{:>16.2f}{:>7.0f}%\n",
                        number == 0 ? "foreign" : std::to_string(number),
                        number == 0 ? "" : std::to_string(dna.gene_lines[number - 1]),
                        gene.fired == 0 ? "never" : fmt::format("{:.2f}%", rate), gene.cost,
                        total == 0 ? 0 : 100 * gene.cost / total);
  }
}

}  // namespace

std::string ledger_table(const Dna& dna, const SpeciesLedger& ledger) {
  std::string text = fmt::format("\nLedger of {}\n", dna.name);
  append_causes(text, ledger.account);
  append_damage(text, ledger);
  append_genes(text, dna, ledger.genes);
  std::string deaths;
  for (int death = 0; death < death_count; ++death) {
    if (ledger.deaths[death] == 0) continue;
    deaths += fmt::format("{}{} {}", deaths.empty() ? "" : ", ", ledger.deaths[death], death_names[death]);
  }
  text += fmt::format("  Deaths: {}.\n", deaths.empty() ? "none" : deaths);
  text += fmt::format("  Taken by its own kind: {:.0f} energy, {:.0f} body, {} lives.\n",
                      ledger.energy_lost_to_kin, ledger.body_lost_to_kin, ledger.killed_by_kin);
  return text;
}

}  // namespace palestra::darwin
