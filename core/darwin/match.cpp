#include "core/darwin/match.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "core/common/error.hpp"

namespace palestra::darwin {
namespace {

constexpr int census_cycles = 10;

std::shared_ptr<const MatchSetup> checked(MatchSetup setup) {
  check_setup(setup);
  return std::make_shared<const MatchSetup>(std::move(setup));
}

Json round_to_json(const RoundResult& round) {
  Json species = Json::array();
  for (std::size_t i = 0; i < round.standing.size(); ++i) {
    const SpeciesTotals& totals = round.standing[i];
    Json entry = Json::object({{"bots", totals.bots}, {"worth", totals.worth()}});
    if (round.offences[i]) entry.set("disqualified", offence_names[static_cast<int>(*round.offences[i])]);
    species.push(std::move(entry));
  }
  return outcome_json(round)
      .set("bot_cycles", round.bot_cycles)
      .set("hash", hash_text(round.hash))
      .set("species", std::move(species));
}

}  // namespace

void check_setup(const MatchSetup& setup) {
  if (setup.entrants.size() >= min_entrants && setup.entrants.size() <= max_entrants) return;
  throw InputError(Message("dna.entrant-count",
                           {{"min", min_entrants}, {"max", max_entrants}, {"count", setup.entrants.size()}}));
}

Json outcome_json(const RoundResult& round) {
  return Json::object(
      {{"winner", round.winner}, {"cycles", round.cycles}, {"by", ending_names[round.by_cap ? 1 : 0]}});
}

Round::Round(const MatchSetup& setup, int index, bool keep_ledger, const Kernels& kernels)
    : settings_(setup.settings),
      entrants_(static_cast<int>(setup.entrants.size())),
      world_(setup.settings.rules, derive_seed(setup.seed, index)) {
  world_.kernels = &kernels;
  // Bots are large, and fresh pages are slow to get, so the list should not move as it grows.
  constexpr std::size_t usual_most_bots = 1024;
  world_.bots.reserve(usual_most_bots);
  if (keep_ledger) world_.keep_ledger();
  for (const Dna& dna : setup.entrants) world_.add_species(dna.genome);
  if (settings_.algae > 0) world_.add_algae(settings_.algae);
  for (int species = 0; species < entrants_; ++species) {
    for (int i = 0; i < settings_.founders; ++i) {
      world_.add_founder(species, {.energy = static_cast<float>(settings_.energy)});
    }
  }
}

void Round::step() {
  if (over_) return;
  // Nothing is removed between the start of a cycle and its census.
  const auto entrants = std::span(world_.species).first(entrants_);
  const auto is_alive = [](const Species& species) { return species.alive > 0; };
  const auto survivors = std::count_if(entrants.begin(), entrants.end(), is_alive);
  over_ = (world_.cycle + 1) % census_cycles == 0 && survivors <= 1;
  if (over_ && survivors == 1) {
    result_.winner =
        static_cast<int>(std::find_if(entrants.begin(), entrants.end(), is_alive) - entrants.begin());
  }

  world_.step();
  cull_crowds();
  if (!over_ && world_.cycle > (settings_.max_cycles > 0 ? settings_.max_cycles : max_round_cycles))
    apply_cycle_cap();

  result_.trail.push_back(static_cast<std::uint16_t>(world_.digest() >> 52));
  if (world_.cycle % checkpoint_cycles == 0) result_.checkpoints.push_back(world_.hash());
  if (over_) finish();
}

void Round::cull_crowds() {
  if (settings_.max_bots == 0) return;
  for (int species = 0; species < entrants_; ++species) {
    const int excess = world_.species[species].alive - settings_.max_bots;
    if (excess <= 0) continue;
    // Worth is never negative here, so its bits sort as it does.
    ranking_.clear();
    for (const int slot : world_.living) {
      const Bot& bot = world_.bots[slot];
      if (bot.species == species)
        ranking_.push_back(std::uint64_t{bits_of(std::max(0.F, bot.worth()))} << 32 | slot);
    }
    std::nth_element(ranking_.begin(), ranking_.begin() + excess, ranking_.end());
    slots_.clear();
    for (int i = 0; i < excess; ++i) slots_.push_back(static_cast<int>(ranking_[i] & UINT32_MAX));
    std::sort(slots_.begin(), slots_.end());
    world_.remove(slots_, Death::culled);
  }
}

void Round::apply_cycle_cap() {
  std::vector<SpeciesTotals> totals = world_.totals();
  totals.resize(entrants_);
  const auto rank = [&](const SpeciesTotals& species) {
    return std::tuple(species.bots > 0, settings_.cap_by_worth ? species.worth() : 0, species.bots,
                      species.worth());
  };
  const auto best = std::max_element(totals.begin(), totals.end(),
                                     [&](const auto& a, const auto& b) { return rank(a) < rank(b); });
  slots_.clear();
  for (const int slot : world_.living) {
    const int species = world_.bots[slot].species;
    if (species < entrants_ && species != best - totals.begin()) slots_.push_back(slot);
  }
  if (slots_.empty()) return;
  world_.remove(slots_, Death::timed_out);
  result_.by_cap = true;
  result_.standing = std::move(totals);
}

void Round::finish() {
  result_.cycles = world_.cycle;
  result_.bot_cycles = world_.bot_cycles;
  result_.hash = world_.hash();
  if (!result_.by_cap) result_.standing = world_.totals();
  result_.standing.resize(entrants_);
  for (int species = 0; species < entrants_; ++species) {
    result_.offences.push_back(world_.species[species].offence);
    if (world_.ledger) result_.ledger.push_back(world_.ledger->species[species]);
  }
}

void MatchResult::add(RoundResult round, const MatchSetup& setup) {
  const MatchSettings& settings = setup.settings;
  wins.resize(setup.entrants.size());
  if (round.winner) ++wins[*round.winner];
  rounds.push_back(std::move(round));

  int counted = 0;
  for (const int won : wins) counted += won;
  const auto leader = std::max_element(wins.begin(), wins.end());
  const bool enough_wins = settings.wins > 0 && *leader >= settings.wins;
  const bool clear_lead = counted >= settings.min_rounds && *leader > std::sqrt(counted) + counted / 2.0;
  if (enough_wins || clear_lead) winner = static_cast<int>(leader - wins.begin());
  over = winner || counted >= std::max(settings.max_rounds, settings.min_rounds) ||
         next_round() - counted >= max_void_rounds;
}

std::vector<SpeciesLedger> MatchResult::ledger() const {
  std::vector<SpeciesLedger> sums;
  for (const RoundResult& round : rounds) {
    sums.resize(std::max(sums.size(), round.ledger.size()));
    for (std::size_t species = 0; species < round.ledger.size(); ++species)
      sums[species].add(round.ledger[species]);
  }
  return sums;
}

Match::Match(MatchSetup setup, bool keep_ledger)
    : setup_(checked(std::move(setup))), keep_ledger_(keep_ledger), round_(*setup_, 0, keep_ledger) {}

void Match::step() {
  if (over()) return;
  if (round_.over()) round_ = Round(*setup_, result_.next_round(), keep_ledger_);
  round_.step();
  ++steps_;
  if (round_.over()) result_.add(round_.result(), *setup_);
}

void Match::advance(std::int64_t bot_cycles) {
  for (; bot_cycles > 0 && !over(); bot_cycles -= std::ssize(world().living) + 1) step();
}

RoundResult play_round(Round round) {
  while (!round.over()) round.step();
  return round.result();
}

MatchResult play_match(const MatchSetup& setup, bool keep_ledger) {
  Match match(setup, keep_ledger);
  while (!match.over()) match.step();
  return match.result();
}

Json result_to_json(const MatchSetup& setup, const MatchResult& result) {
  Json names = Json::array();
  for (const Dna& dna : setup.entrants) names.push(dna.name);
  Json rounds = Json::array();
  int void_rounds = 0;
  for (const RoundResult& round : result.rounds) {
    if (round.winner) rounds.push(round_to_json(round));
    void_rounds += round.winner ? 0 : 1;
  }
  Json object = Json::object({{"seed", setup.seed},
                              {"names", std::move(names)},
                              {"winner", result.winner},
                              {"wins", Json::array_of(result.wins)},
                              {"rounds", std::move(rounds)},
                              {"void_rounds", void_rounds}});
  const std::vector<SpeciesLedger> ledger = result.ledger();
  if (ledger.empty()) return object;
  Json ledgers = Json::array();
  for (std::size_t i = 0; i < ledger.size(); ++i)
    ledgers.push(ledger_to_json(ledger[i], setup.entrants[i].gene_lines));
  return object.set("ledger", std::move(ledgers));
}

}  // namespace palestra::darwin
