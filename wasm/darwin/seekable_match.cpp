#include "wasm/darwin/seekable_match.hpp"

#include <algorithm>

namespace palestra::page::darwin_page {
namespace {

constexpr int first_snapshot_stride = 500;
/// A slot takes under 3 kB, and a snapshot itself counts as some hundreds.
constexpr std::size_t max_snapshot_slots = 24'000;
constexpr std::size_t snapshot_overhead = 500;
constexpr int first_sample_stride = 5;
constexpr int max_samples = 300;

RoundSummary summary_of(const darwin::RoundResult& round) {
  RoundSummary summary{round.winner, round.cycles, round.by_cap, !round.standing.empty(), round.hash};
  std::copy(round.standing.begin(), round.standing.end(), summary.standing.begin());
  std::copy(round.offences.begin(), round.offences.end(), summary.offences.begin());
  return summary;
}

darwin::MatchResult score_of(std::span<const darwin::RoundResult> rounds, const darwin::MatchSetup& setup) {
  darwin::MatchResult result;
  for (const darwin::RoundResult& round : rounds) {
    if (!result.over) result.add(round, setup);
  }
  return result;
}

}  // namespace

SeekableMatch::SeekableMatch(darwin::Replay replay, bool keep_ledger)
    : record_(std::move(replay)),
      result_(score_of(record_.result.rounds, record_.setup)),
      round_(record_.setup, 0, keep_ledger),
      snapshot_stride_(first_snapshot_stride),
      sample_stride_(first_sample_stride) {
  take_sample();
}

void SeekableMatch::step() {
  round_.step();
  const int cycle = world().cycle;
  if (cycle > furthest_ && cycle % sample_stride_ == 0) take_sample();
  furthest_ = std::max(furthest_, cycle);
  if (round_.over()) return end_round();
  if (cycle % snapshot_stride_ == 0) take_snapshot();
}

void SeekableMatch::wind(int index, int cycle, bool keep_ledger) {
  index = std::clamp(index, 0, result_.next_round() - (result_.over ? 1 : 0));
  const bool other_round = index != std::exchange(index_, index);
  if (other_round || (keep_ledger && !world().ledger)) {
    snapshots_.clear();
    snapshot_stride_ = first_snapshot_stride;
    round_ = darwin::Round(record_.setup, index, keep_ledger);
  }
  if (other_round) {
    furthest_ = 0;
    samples_.clear();
    sample_stride_ = first_sample_stride;
    take_sample();
  }
  const auto snapshot = std::find_if(snapshots_.rbegin(), snapshots_.rend(),
                                     [&](const darwin::Round& kept) { return kept.world().cycle <= cycle; });
  const bool past = world().cycle > cycle;
  if (snapshot != snapshots_.rend() && (past || snapshot->world().cycle > world().cycle)) {
    round_ = *snapshot;
  } else if (past) {
    round_ = darwin::Round(record_.setup, index, world().ledger.has_value());
  }
}

void SeekableMatch::take_sample() {
  const std::vector<darwin::SpeciesTotals> totals = world().totals();
  for (int species = 0; species < std::ssize(record_.setup.entrants); ++species) {
    samples_.push_back({world().cycle, species, static_cast<float>(totals[species].bots),
                        static_cast<float>(totals[species].energy)});
  }
  if (world().cycle < max_samples * sample_stride_) return;
  sample_stride_ *= 2;
  std::erase_if(samples_, [this](const Sample& sample) { return sample.cycle % sample_stride_ != 0; });
}

void SeekableMatch::take_snapshot() {
  if (!snapshots_.empty() && snapshots_.back().world().cycle >= world().cycle) return;
  snapshots_.push_back(round_);
  std::size_t slots = 0;
  for (const darwin::Round& kept : snapshots_) slots += kept.world().bots.size() + snapshot_overhead;
  if (slots <= max_snapshot_slots) return;
  snapshot_stride_ *= 2;
  std::erase_if(snapshots_,
                [this](const darwin::Round& kept) { return kept.world().cycle % snapshot_stride_ != 0; });
}

void SeekableMatch::end_round() {
  if (index_ < record_.result.next_round()) {
    if (const auto divergence = compare_round(record_, index_, round_.result())) {
      // From here on the match is the one that this engine plays.
      divergence_ = divergence->reason;
      record_.result.rounds.resize(index_);
      result_ = score_of(std::span(result_.rounds).first(index_), record_.setup);
    }
  }
  if (index_ == result_.next_round()) {
    result_.add(round_.result(), record_.setup);
  } else {
    result_.rounds[index_] = round_.result();
  }
}

int SeekableMatch::first_without_ledger(int index) const {
  int first = 0;
  while (first < std::min(index, result_.next_round()) && !result_.rounds[first].ledger.empty()) ++first;
  return first;
}

Frame SeekableMatch::frame(const MatchControls& controls) const {
  Frame frame;
  frame.status.round = index_;
  frame.status.cycle = world().cycle;
  frame.status.furthest = index_ < result_.next_round() ? result_.rounds[index_].cycles : furthest_;
  frame.status.round_over = round_.over();
  frame.status.match_over = at_end();
  frame.status.winner = result_.winner;
  frame.picture = picture_of(world());
  frame.totals = world().totals();
  frame.samples = samples_;
  for (const darwin::RoundResult& round : result_.rounds) frame.rounds.push_back(summary_of(round));
  const darwin::Bot* const bot = world().find(controls.selected);
  if (bot != nullptr) frame.bot = inspected(*bot);
  if (const std::optional<darwin::Ledger>& ledger = world().ledger) {
    frame.ledger = ledger->species;
    if (controls.whole_ledger && first_without_ledger(index_) == index_) {
      frame.whole_ledger = ledger->species;
      for (const darwin::RoundResult& round : std::span(result_.rounds).first(index_)) {
        for (std::size_t species = 0; species < record_.setup.entrants.size(); ++species)
          frame.whole_ledger[species].add(round.ledger[species]);
      }
    }
    if (bot != nullptr) {
      frame.bot->account = ledger->bots[bot->slot].account;
      frame.fired = ledger->bots[bot->slot].fired;
    }
  }
  return frame;
}

}  // namespace palestra::page::darwin_page
