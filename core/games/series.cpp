#include "core/games/series.hpp"

#include <algorithm>

#include "core/common/error.hpp"
#include "core/games/entrants.hpp"

namespace palestra::games {
namespace {

constexpr int probes_for_a_restart = 10;
constexpr int pause_between_probes_ms = 500;

Story with_names(Story story, const Setup& setup) {
  for (const Entrant& player : setup.players) story.names.push_back(player.name);
  return story;
}

}  // namespace

Seed game_seed(Seed series_seed, std::int64_t index) {
  return index == 0 ? series_seed : derive_seed(series_seed, index);
}

std::vector<double> scores_of_places(const std::vector<int>& places) {
  std::vector<double> scores;
  scores.reserve(places.size());
  for (const int own : places) {
    double score = -0.5;
    for (const int other : places) score += own < other ? 1 : own == other ? 0.5 : 0;
    scores.push_back(score);
  }
  return scores;
}

Setup setup_of_game(const Setup& series, int game) {
  const int count = static_cast<int>(series.players.size());
  Setup setup{series.rules, series.players, game_seed(series.seed, game / count)};
  std::rotate(setup.players.begin(), setup.players.begin() + game % count, setup.players.end());
  return setup;
}

Setup setup_of_deciders(Setup match) {
  // A match's own rounds take the small indices.
  match.seed = derive_seed(match.seed, UINT32_MAX);
  return match;
}

Series::Series(const Game& game, Setup setup, int games, std::vector<int> repeat_offenders)
    : game_(game),
      setup_(std::move(setup)),
      games_(games),
      repeat_offenders_(std::move(repeat_offenders)),
      scores_(setup_.players.size()) {
  go_on();
}

void Series::go_on() {
  const int count = static_cast<int>(scores_.size());
  if (playing_ && playing_->over()) {
    const int game = static_cast<int>(first_scores_.size());
    const Result result = playing_->result();
    for (int seat = 0; seat < count; ++seat) {
      const int player = player_in_seat(game, seat, count);
      scores_[player] += result.scores[seat];
      if (player == 0) first_scores_.push_back(result.scores[seat]);
    }
    for (const int seat : result.faulted) suspects_.push_back(player_in_seat(game, seat, count));
    records_.push(playing_->record());
    playing_.reset();
  }
  const int played = static_cast<int>(first_scores_.size());
  if (playing_ || !suspects_.empty()) return;
  if (played >= games_ && played % count == 0) {
    if (deciders_ == 0 || count != 2 || scores_[0] != scores_[1]) return;
    --deciders_;
  }
  playing_ = game_.start_game(setup_of_game(setup_, played));
}

net::Step Series::step() {
  if (!playing_) {
    const net::Url url = net::parse_url(setup_.players[suspects_.back()].url);
    const int pause_ms = probes_failed_ > 0 ? pause_between_probes_ms : 0;
    return probe_.emplace(*game_.about().protocol, setup_.rules.view(), url, pause_ms).step();
  }
  net::Step step = playing_->step();
  if (step.calls.empty()) go_on();
  return step;
}

void Series::answer(std::span<const net::Reply> replies) {
  if (playing_) {
    playing_->answer(replies);
  } else if (probe_) {
    probe_->answer(replies);
    if (probe_->verdict().health == Health::down) {
      const int player = suspects_.back();
      const bool awaited = std::count(repeat_offenders_.begin(), repeat_offenders_.end(), player) > 0;
      if (awaited && ++probes_failed_ < probes_for_a_restart) return;
      if (!awaited) {
        down_ = player;
        problem_ = probe_->verdict().problem;
        return;
      }
    }
    probes_failed_ = 0;
    suspects_.pop_back();
  }
  go_on();
}

std::vector<Story> retell_match(const Game& game, const Setup& setup, JsonView record, StoryOptions options) {
  std::vector<Story> stories;
  const std::optional<JsonView> games = record.find("games");
  if (!games) {
    if (const auto deciders = record.find("deciders"))
      stories = retell_match(game, setup_of_deciders(setup), *deciders, options);
    stories.insert(stories.begin(), with_names(game.retell_own_match(setup, record, options), setup));
    return stories;
  }
  for (const JsonView each : games->items()) {
    const Setup seated = setup_of_game(setup, static_cast<int>(stories.size()));
    stories.push_back(with_names(game.retell_game(seated, each, options), seated));
  }
  if (stories.empty()) record.fail(Message("record.no-games"));
  return stories;
}

}  // namespace palestra::games
