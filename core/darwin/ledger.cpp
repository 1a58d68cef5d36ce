#include "core/darwin/ledger.hpp"

#include <algorithm>

namespace palestra::darwin {

double Account::balance() const {
  double sum = 0;
  for (int cause = 0; cause < cause_count; ++cause) sum += income[cause] - spending[cause];
  return sum;
}

void SpeciesLedger::add(const SpeciesLedger& other) {
  for (int cause = 0; cause < cause_count; ++cause) {
    account.income[cause] += other.account.income[cause];
    account.spending[cause] += other.account.spending[cause];
  }
  genes.resize(std::max(genes.size(), other.genes.size()));
  for (std::size_t gene = 0; gene < other.genes.size(); ++gene) {
    genes[gene].runs += other.genes[gene].runs;
    genes[gene].fired += other.genes[gene].fired;
    genes[gene].cost += other.genes[gene].cost;
  }
  for (int death = 0; death < death_count; ++death) deaths[death] += other.deaths[death];
  energy_lost_to_kin += other.energy_lost_to_kin;
  body_lost_to_kin += other.body_lost_to_kin;
  killed_by_kin += other.killed_by_kin;
  const auto add_harm = [](Harm& sum, const Harm& more) {
    sum = {sum.energy + more.energy, sum.body + more.body};
  };
  for (std::size_t weapon = 0; weapon < weapon_names.size(); ++weapon) {
    add_harm(harm_from_rivals[weapon], other.harm_from_rivals[weapon]);
    add_harm(harm_from_kin[weapon], other.harm_from_kin[weapon]);
  }
}

Json account_to_json(const Account& account) {
  const auto by_cause = [](const std::array<double, cause_count>& amounts) {
    Json object = Json::object();
    for (int cause = 0; cause < cause_count; ++cause) {
      if (amounts[cause] != 0) object.set(cause_names[cause], amounts[cause]);
    }
    return object;
  };
  return Json::object({{"income", by_cause(account.income)}, {"spending", by_cause(account.spending)}});
}

Json ledger_to_json(const SpeciesLedger& ledger, const std::vector<int>& gene_lines) {
  Json genes = Json::array();
  for (std::size_t number = 0; number < ledger.genes.size(); ++number) {
    const GeneAccount& gene = ledger.genes[number];
    if (number == 0 && gene.runs == 0) continue;
    genes.push(Json::object({{"gene", number},
                             {"line", number == 0 ? Json() : Json(gene_lines[number - 1])},
                             {"runs", gene.runs},
                             {"fired", gene.fired},
                             {"cost", gene.cost}}));
  }
  Json deaths = Json::object();
  for (int death = 0; death < death_count; ++death) deaths.set(death_names[death], ledger.deaths[death]);
  Json object = account_to_json(ledger.account);
  object.set("genes", std::move(genes)).set("deaths", std::move(deaths));
  object.set("harm_to_kin", Json::object({{"energy", ledger.energy_lost_to_kin},
                                          {"body", ledger.body_lost_to_kin},
                                          {"kills", ledger.killed_by_kin}}));
  Json weapons = Json::object();
  const auto harm_json = [](const Harm& harm) {
    return Json::object({{"energy", harm.energy}, {"body", harm.body}});
  };
  for (std::size_t weapon = 0; weapon < weapon_names.size(); ++weapon) {
    weapons.set(weapon_names[weapon], Json::object({{"rivals", harm_json(ledger.harm_from_rivals[weapon])},
                                                    {"kin", harm_json(ledger.harm_from_kin[weapon])}}));
  }
  return object.set("damage_by_weapon", std::move(weapons));
}

}  // namespace palestra::darwin
