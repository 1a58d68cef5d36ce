#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "core/common/json.hpp"

namespace palestra::darwin {

/// Why a bot's energy changed.
enum class Cause {
  /// What a founder or a restocked alga starts with.
  founding,
  comparisons,
  stores,
  /// The rest of DNA, which is free in the league.
  words,
  thrust,
  turning,
  /// Firing, with any energy sent as a gift.
  shots,
  /// Attempts to tie, and energy given through a tie.
  ties,
  /// Shell, slime, venom and poison.
  defences,
  viruses,
  chloroplasts,
  /// Energy turned into body, or back.
  body,
  upkeep,
  /// Spent by the parent, and received by the child.
  births,
  /// Received by a shot or taken through a tie.
  food,
  /// Moved within a multibot.
  sharing,
  /// Photosynthesis and the digestion of waste.
  sun,
  /// Lost to another bot's shot or tie.
  damage,
  /// Cut off above 32000, or debt forgiven below 0.
  limits,
  /// What a bot still held when it went.
  deaths,
};
constexpr int cause_count = static_cast<int>(Cause::deaths) + 1;
constexpr std::array<std::string_view, cause_count> cause_names{
    "founding", "comparisons", "stores",  "words",        "thrust", "turning", "shots",
    "ties",     "defences",    "viruses", "chloroplasts", "body",   "upkeep",  "births",
    "food",     "sharing",     "sun",     "damage",       "limits", "deaths"};

enum class Death : std::uint8_t {
  /// It spent its last energy.
  starved,
  /// It used up its body.
  wasted,
  shot,
  /// Emptied through a tie.
  drained,
  /// It lost over half of its energy in one cycle.
  shock,
  /// Among the poorest of a species above the cap on bots.
  culled,
  /// Its species was behind at the cycle cap.
  timed_out,
  disqualified,
};
constexpr int death_count = static_cast<int>(Death::disqualified) + 1;
constexpr std::array<std::string_view, death_count> death_names{
    "starved", "wasted", "shot", "drained", "shock", "culled", "timed_out", "disqualified"};

/// Energy gained and lost, indexed by Cause. These are the changes that the 32-bit energy really underwent,
/// so a comparison may show as 0.0039, and the balance is the energy now held.
struct Account {
  std::array<double, cause_count> income{};
  std::array<double, cause_count> spending{};

  void record(Cause cause, double change) {
    (change > 0 ? income : spending)[static_cast<int>(cause)] += change > 0 ? change : -change;
  }
  /// Income less spending.
  double net(Cause cause) const {
    return income[static_cast<int>(cause)] - spending[static_cast<int>(cause)];
  }
  double balance() const;
};

/// What one bot can take energy or body from another with.
enum class Weapon { energy_shot, body_shot, tie };
constexpr std::array<std::string_view, 3> weapon_names{"energy_shot", "body_shot", "tie"};

struct Harm {
  double energy = 0;
  double body = 0;
};

struct GeneAccount {
  /// Bot-cycles in which a bot had this gene, and in which its body ran.
  std::int64_t runs = 0;
  std::int64_t fired = 0;
  /// Energy paid for its conditions and its body.
  double cost = 0;
};

struct SpeciesLedger {
  Account account;
  /// By gene number in the species' file, even after bots have deleted or gained genes. Entry 0 totals the
  /// genes that came from other species.
  std::vector<GeneAccount> genes;
  /// Indexed by Death.
  std::array<std::int64_t, death_count> deaths{};
  /// What its bots took from each other, by shot or tie, and how many of them died of it.
  double energy_lost_to_kin = 0;
  double body_lost_to_kin = 0;
  std::int64_t killed_by_kin = 0;
  /// What its bots lost to other species, and to their own, by Weapon. The energy adds up to Cause::damage.
  std::array<Harm, weapon_names.size()> harm_from_rivals{};
  std::array<Harm, weapon_names.size()> harm_from_kin{};

  /// Adds another round's totals.
  void add(const SpeciesLedger& other);
};

struct BotLedger {
  Account account;
  /// The genes whose bodies ran in the last cycle, numbered as in SpeciesLedger::genes.
  std::vector<std::uint16_t> fired;
};

struct Ledger {
  std::vector<SpeciesLedger> species;
  /// By slot; it starts afresh with each bot.
  std::vector<BotLedger> bots;
};

/// {"income":{cause:energy}, "spending":{...}}, without the causes at 0.
Json account_to_json(const Account& account);
/// `gene_lines` is that of the species' Dna.
Json ledger_to_json(const SpeciesLedger& ledger, const std::vector<int>& gene_lines);

}  // namespace palestra::darwin
