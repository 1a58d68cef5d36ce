#include "wasm/darwin/match_words.hpp"

#include <algorithm>

#include "wasm/darwin/match_form.hpp"
#include "wasm/darwin/panels.hpp"
#include "wasm/ui/strings.hpp"

namespace palestra::page::darwin_page {
namespace {

/// Among many species a row of figures says nothing, so the leader is named.
std::string describe_score(const LiveMatch& match) {
  constexpr int most_listed = 4;
  const Frame& frame = *match.frame();
  const int count = static_cast<int>(match.setup().entrants.size());
  std::string score;
  int leader = 0;
  for (int species = 0; species < count; ++species) {
    score += (species == 0 ? "" : " – ") + std::to_string(frame.wins(species));
    if (frame.wins(species) > frame.wins(leader)) leader = species;
  }
  if (count <= most_listed) return score;
  return ui::tr(frame.wins(leader) == 0 ? "darwin.species-count" : "darwin.species-leader",
                {{"count", count}, {"name", match.name_of(leader)}, {"wins", frame.wins(leader)}});
}

}  // namespace

std::string describe_round(const LiveMatch& match, int index) {
  const RoundSummary& round = match.frame()->rounds[index];
  if (!round.winner) return ui::tr("darwin.round-void", {{"cycle", round.cycles}});
  const std::string& name = match.name_of(*round.winner);
  std::string text = ui::tr(round.by_cap ? "darwin.round-cap" : "darwin.round-alone",
                            {{"name", name}, {"cycle", round.cycles}});
  const bool by_worth = match.setup().settings.cap_by_worth;
  const auto measure = [&](int species) {
    return by_worth ? std::llround(round.standing[species].worth()) : round.standing[species].bots;
  };
  long long runner_up = 0;
  for (int species = 0; species < std::ssize(match.setup().entrants); ++species) {
    if (species != *round.winner) runner_up = std::max(runner_up, measure(species));
    if (const auto offence = round.offences[species]) {
      text +=
          "; " +
          ui::tr("darwin.disqualified",
                 {{"name", match.name_of(species)},
                  {"offence", ui::tr("darwin.offence.", darwin::offence_names[static_cast<int>(*offence)])}});
    }
  }
  if (!round.by_cap || !round.played) return text;
  const long long best = measure(*round.winner);
  return text + ": " +
         ui::tr(by_worth           ? "darwin.lead-worth"
                : best > runner_up ? "darwin.lead-bots"
                                   : "darwin.lead-tie",
                {{"best", best}, {"next", runner_up}});
}

std::string describe_outcome(const LiveMatch& match) {
  const Frame& frame = *match.frame();
  if (frame.status.winner)
    return ui::tr("darwin.wins-match", {{"name", match.name_of(*frame.status.winner)}});
  const auto voids = std::count_if(frame.rounds.begin(), frame.rounds.end(),
                                   [](const RoundSummary& round) { return !round.winner; });
  return voids >= darwin::max_void_rounds
             ? ui::tr("darwin.draw-void", {{"count", voids}})
             : ui::tr("darwin.draw", {{"count", std::ssize(frame.rounds) - voids}});
}

std::string title_of(const LiveMatch& match) {
  const Status& status = match.frame()->status;
  if (status.match_over) return describe_outcome(match);
  const std::string title = ui::tr("darwin.moment", {{"round", status.round + 1}, {"cycle", status.cycle}});
  return match.paused() ? title + " · " + ui::tr("darwin.paused") : title;
}

std::string caption_of(const LiveMatch& match) {
  const Status& status = match.frame()->status;
  if (status.target) return ui::tr("darwin.seeking", {{"cycle", *status.target}});
  if (status.stopped_by_gene != 0)
    return ui::tr("darwin.stopped-gene",
                  {{"gene", status.stopped_by_gene}, {"name", match.name_of(status.stopped_species)}});
  if (status.stopped_by_cell != 0)
    return ui::tr("darwin.stopped-cell", {{"cell", cell_name(status.stopped_by_cell)}});
  if (status.round_over && !status.match_over) return describe_round(match, status.round);
  return describe_score(match) + " · " + describe_rules(match.setup().settings) + " · " +
         ui::tr("darwin.seed", {{"seed", match.setup().seed}});
}

}  // namespace palestra::page::darwin_page
