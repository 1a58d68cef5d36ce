#include "core/games/breeder.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "core/common/error.hpp"
#include "core/common/text.hpp"
#include "core/games/darwin.hpp"
#include "core/games/series.hpp"

namespace palestra::games {
namespace {

enum BreedingStream { for_children, for_heats, for_the_check };

struct BreedingStage {
  /// The most that play in it, beside the champion; and the matches of each against each rival.
  int children;
  int meetings;
};
constexpr std::array<BreedingStage, 3> breeding_stages{{{14, 1}, {5, 1}, {2, 2}}};
/// With more rivals than this, they take turns.
constexpr int max_heat_rivals = 4;
/// A generation with fewer children is not worth its matches, unless it is the only one.
constexpr int least_children = 4;

/// A win is worth more than any loss. But a bot that always wins, or always loses, could learn nothing from
/// that, so winning sooner and losing later count too.
double merit_of(bool won, int cycles, int cap) {
  const double lateness = std::min(1.0, static_cast<double>(cycles) / cap);
  return won ? 1 - 0.2 * lateness : 0.2 * lateness;
}

}  // namespace

bool rivals_are_too_strong(const league::Measurement& check) {
  return check.total(0).outcomes().back() + check.total(1).outcomes().back() == 0;
}

Breeder::Breeder(BreedingPlan plan)
    : plan_(std::move(plan)), variation_(darwin::load_dna(plan_.parent.dna, plan_.parent.name)) {
  if (plan_.rivals.empty() || plan_.rivals.size() > max_breeding_rivals)
    throw InputError(
        Message("breed.rivals", {{"limit", max_breeding_rivals}, {"count", plan_.rivals.size()}}));
  parents_.push_back({variation_.original(), plan_.parent.dna});
  start_generation();
}

int Breeder::rivals_in_a_heat() const {
  return std::clamp(plan_.matches / 10, 1, std::min(static_cast<int>(plan_.rivals.size()), max_heat_rivals));
}

int Breeder::cost_of_a_generation(int children) const {
  int matches = 0;
  for (const BreedingStage& stage : breeding_stages)
    matches += (1 + std::min(children, stage.children)) * stage.meetings;
  return matches * rivals_in_a_heat();
}

int Breeder::check_matches() const {
  const int a_round = 2 * static_cast<int>(plan_.rivals.size());
  const int wanted = plan_.check_matches > 0 ? plan_.check_matches : std::clamp(plan_.matches / 5, 16, 1000);
  return (wanted + a_round - 1) / a_round * a_round;
}

void Breeder::start_generation() {
  const int left = plan_.matches - matches_;
  int children = breeding_stages[0].children;
  while (children >= least_children && cost_of_a_generation(children) > left) --children;
  if (children < least_children)
    children = generations_.empty() ? std::min(least_children, left / rivals_in_a_heat() - 1) : 0;
  stage_ = 0;
  field_ = {{parents_[0].variant, parents_[0].text}};
  add_children(children);
  if (field_.size() == 1) field_.clear();
}

void Breeder::add_children(int count) {
  Random random(derive_seed(derive_seed(plan_.seed, for_children), generations_.size()));
  std::set<std::uint64_t> known{darwin::load_dna_or_blank(parents_[0].text, "").genome->hash};
  for (int attempt = 0; std::ssize(field_) <= count && attempt < 20 * count; ++attempt) {
    darwin::Variation::Variant variant = parents_[0].variant;
    const bool crossed = parents_.size() > 1 && random.below(5) < 2;
    if (crossed) {
      const Candidate& father = parents_[1 + random.below(static_cast<int>(parents_.size()) - 1)];
      variant = variation_.crossed(variant, father.variant, random);
    }
    for (int changes = (crossed ? 0 : 1) + random.below(3); changes > 0; --changes)
      variant = variation_.mutated(std::move(variant), random);
    std::string text = variation_.text_of(variant);
    // Room is left for the lines that champion_text adds.
    if (text.size() + 4096 > darwin::max_dna_bytes) continue;
    const darwin::GenomePtr genome = darwin::load_dna_or_blank(text, "").genome;
    if (genome->gene_count() > 0 && known.insert(genome->hash).second)
      field_.push_back({std::move(variant), std::move(text)});
  }
}

Heat Breeder::heat() const {
  Heat heat{{.game = std::string(darwin_game().about().name),
             .rules = plan_.rules,
             .rate_by = league::RateBy::games}};
  const auto rivals = static_cast<int>(plan_.rivals.size());
  if (checking()) {
    heat.settings.title = "Check of the bred bot";
    heat.settings.seed = derive_seed(plan_.seed, for_the_check);
    heat.settings.comparison = league::ComparisonPlan{2, check_matches() / (2 * rivals)};
    heat.entrants = {{.name = "Bred", .dna = parents_[0].text}, {.name = "Parent", .dna = plan_.parent.dna}};
  } else {
    heat.settings.title = fmt::format("Generation {}, heat {}", generations_.size() + 1, stage_ + 1);
    heat.settings.seed = derive_seed(derive_seed(plan_.seed, for_heats), heats_taken_);
    heat.settings.comparison =
        league::ComparisonPlan{static_cast<int>(field_.size()), breeding_stages[stage_].meetings};
    for (std::size_t i = 0; i < field_.size(); ++i)
      heat.entrants.push_back(
          {.name = i == 0 ? "Champion" : fmt::format("Child {}", i), .dna = field_[i].text});
  }
  const int count = checking() ? rivals : rivals_in_a_heat();
  for (int i = 0; i < count; ++i) {
    const Entrant& rival = plan_.rivals[(i + (checking() ? 0 : heats_taken_ * count)) % rivals];
    heat.entrants.push_back({.name = rival.name, .dna = rival.dna});
  }
  return heat;
}

void Breeder::take(const league::League& league, const std::function<Json(const league::Match&)>& record_of) {
  ++heats_taken_;
  if (checking()) {
    check_ = measure(league);
    return;
  }
  const int max_cycles = darwin::settings_from_json(plan_.rules.view()).max_cycles;
  const int cap = max_cycles > 0 ? max_cycles : darwin::MatchSettings().max_cycles;
  for (int number = 1; number < league.draw().next_number(); ++number) {
    ++matches_;
    const league::Match* const match = league.draw().find(number);
    if (match == nullptr || !match->is_played() || match->player_count() < 2) continue;
    Candidate& candidate = field_.at(match->seats[0].entrant);
    const Json record = record_of(*match);
    int game = 0;
    for (const JsonView played : record.view()["games"].items()) {
      for (const JsonView round : played["rounds"].items()) {
        const std::optional<JsonView> winner = round.find("winner");
        const bool won = winner && player_in_seat(game, winner->integer(0, 1), 2) == 0;
        candidate.merit += merit_of(won, round["cycles"].integer(0), cap);
        candidate.wins += won ? 1 : 0;
        ++candidate.rounds;
      }
      ++game;
    }
  }
  end_stage();
}

void Breeder::end_stage() {
  const auto better = [](const Candidate& a, const Candidate& b) { return a.merit > b.merit; };
  std::stable_sort(field_.begin() + 1, field_.end(), better);
  if (++stage_ < breeding_stages.size()) {
    const BreedingStage& next = breeding_stages[stage_];
    field_.resize(std::min<std::size_t>(field_.size(), 1 + next.children));
    if (matches_ + std::ssize(field_) * next.meetings * rivals_in_a_heat() <= plan_.matches) return;
  }
  const Candidate& champion = field_[0];
  generations_.push_back(
      {matches_, 1.0 * champion.wins / std::max(champion.rounds, 1), better(field_[1], champion)});
  std::stable_sort(field_.begin(), field_.end(), better);
  parents_ = std::move(field_);
  start_generation();
}

std::string Breeder::champion_text() const {
  std::string rivals;
  for (const Entrant& rival : plan_.rivals) rivals += (rivals.empty() ? "" : ", ") + rival.name;
  std::string head = fmt::format("{}{} against {}, in {} matches with seed {}.\n", bred_mark,
                                 printable(plan_.parent.name), printable(rivals, 300), matches_, plan_.seed);
  if (check_) {
    const auto [low, high] = check_->interval();
    head += fmt::format(
        "' In {} rounds on fresh seeds, its lead over its parent was {:+.0f} Elo (95%: {:+.0f} to "
        "{:+.0f}).\n",
        check_->games(), check_->elo(), low, high);
  }
  return head +
         "' Each change is marked \"bred\". The other comments are the parent's, and may no longer "
         "hold.\n\n" +
         parents_[0].text;
}

}  // namespace palestra::games
