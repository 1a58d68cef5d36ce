// Fits the champion's judge by TD(lambda), to games that it plays as it learns.
//   champion_fit PRESET USUAL_SIDE RARE_SIDE GAMES FIRST_SEED OUT [WEIGHTS-FILE]
// Without weights to start from, it knows only that more cells are better.
#include <algorithm>
#include <cmath>
#include <deque>

#include <fmt/format.h>

#include "core/common/text.hpp"
#include "core/nibbles/champion/duel.hpp"
#include "core/nibbles/referee.hpp"
#include "tests/bench/champion/judge_file.hpp"

namespace {

using namespace palestra;
using namespace palestra::nibbles;
using namespace palestra::nibbles::champion;

/// Many quick games teach more than a few good ones.
constexpr std::int64_t work_per_move = work_per_ms * 15 / 100;
constexpr int games_per_round = 100;
constexpr std::size_t games_kept = 5000;
constexpr std::size_t most_batches_per_round = 1000;
constexpr int batch_size = 256;

struct Record {
  /// As seat 0 sees them.
  std::vector<Measures> positions;
  /// Whether a random move was made from that position.
  std::vector<bool> strayed;
  double result = 0;
};

/// Seat 0's share of the win, if that is known. A narrow win counts as little more than half.
std::optional<double> result_of(const Game& game) {
  const Preset preset = game.rules().preset;
  if (game.over()) return game.losses().size() == 2 ? 0.5 : game.loss_of(1) != nullptr ? 1 : 0;
  if (preset != Preset::tron) return std::nullopt;
  const Outlook outlook = outlook_of(game.board(), 0, preset);
  if (outlook.contact) return std::nullopt;
  const int lead = moves_left(outlook.features[0]) - moves_left(outlook.features[1]);
  return 1 / (1 + std::exp(-((lead > 0) - (lead < 0) + 0.25 * lead)));
}

/// The judge plays seat 0. In three games of four its rival is champion-1, and in the other itself.
Record play(const Judge& judge, Preset preset, int side, Seed seed) {
  Referee referee({preset, side, side}, std::vector<Identity>(2), seed);
  const Board& board = referee.board();
  const Circumstances known{preset, Ending::first_crash, seed};
  Random random(seed);
  const bool plays_itself = random.uniform() < 0.25;
  Record record;
  for (std::array<Answer, 2> answers;;) {
    record.positions.push_back(measures_of(board, 0, preset));
    // A few random moves show the fit positions that good play avoids, and that a search must judge.
    const int strayer = random.below((preset == Preset::classic ? 12 : 4) * side);
    record.strayed.push_back(strayer < 2);
    for (const int seat : {0, 1}) {
      answers[seat] = {seat == strayer ? choose_move(Builtin::random, board, seat, known)
                       : seat == 0 || plays_itself
                           ? search_duel(board, seat, known, work_per_move, judge).move
                           : search(board, seat, known, work_per_move, weights_for(preset)).move};
    }
    referee.play(answers);
    if (const std::optional<double> result = result_of(referee.game())) {
      record.result = *result;
      return record;
    }
  }
}

double chance_in(const Judge& judge, const Measures& position) {
  return 1 / (1 + std::exp(-judge.log_odds(position)));
}

struct Sample {
  const Measures* position;
  double target;
};

/// A result says little about a position long before it, so each is fitted to the chances in those that
/// follow. What follows a random move says nothing about what came before.
std::vector<Sample> samples_of(const std::deque<Record>& records, const Judge& judge) {
  constexpr double lambda = 0.9;
  std::vector<Sample> samples;
  for (const Record& record : records) {
    double target = record.result;
    for (std::size_t turn = record.positions.size(); turn-- > 0;) {
      if (!record.strayed[turn]) samples.push_back({&record.positions[turn], target});
      target = std::lerp(chance_in(judge, record.positions[turn]), target, record.strayed[turn] ? 0 : lambda);
    }
  }
  return samples;
}

using Matrix = decltype(Judge::weights);

/// Of the cross-entropy between the judge's chance and the target.
void add_gradient(const Judge& judge, const Sample& sample, Matrix& gradient) {
  const Measures& position = *sample.position;
  const auto error = static_cast<float>(chance_in(judge, position) - sample.target);
  const auto [leads, gates] = judge.sums_of(position);
  Judge::Sums slopes;
  for (int unit = 0; unit < Judge::unit_count; ++unit) {
    const float upper = gates[unit] + leads[unit] > 0 ? error : 0;
    const float lower = gates[unit] - leads[unit] > 0 ? error : 0;
    slopes.leads[unit] = upper + lower;
    slopes.gates[unit] = upper - lower;
  }
  const auto add = [&](std::span<const float> inputs, const Judge::Units slope, std::size_t row) {
    for (const float input : inputs) {
      for (int unit = 0; unit < Judge::unit_count; ++unit) gradient[row][unit] += input * slope[unit];
      ++row;
    }
  };
  add(position.leads, slopes.leads, 0);
  add(position.setting, slopes.gates, Measures::lead_count);
}

/// Kingma and Ba's Adam, with weights that decay.
class Optimiser {
 public:
  void step(Judge& judge, const Matrix& gradient, float rate) {
    for (std::size_t row = 0; row < gradient.size(); ++row) {
      for (int unit = 0; unit < Judge::unit_count; ++unit) {
        const float slope = gradient[row][unit];
        const float mean = means_[row][unit] += (slope - means_[row][unit]) / 10;
        const float square = squares_[row][unit] += (slope * slope - squares_[row][unit]) / 100;
        float& weight = judge.weights[row][unit];
        weight -= rate * (mean / (std::sqrt(square) + 1e-3F) + 0.02F * weight);
      }
    }
  }

 private:
  Matrix means_{};
  Matrix squares_{};
};

Judge first_judge(Random& random) {
  Judge judge({});
  for (Judge::Units& row : judge.weights) {
    for (float& weight : row) weight = static_cast<float>(random.uniform() - 0.5) / 25;
  }
  judge.weights[0][0] = 0.5F;
  judge.weights[3][0] = -0.2F;
  return judge;
}

}  // namespace

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape)
  if (argc != 7 && argc != 8) return 2;
  const auto preset = static_cast<Preset>(choose_name(argv[1], preset_names));
  const double usual_side = std::stoi(argv[2]);
  const double rare_side = std::stoi(argv[3]);
  const int rounds = std::stoi(argv[4]) / games_per_round;
  Seed seed = std::stoi(argv[5]);
  Random random(seed);
  Judge judge = argc > 7 ? read_judge(argv[7]) : first_judge(random);
  Optimiser optimiser;
  std::deque<Record> records;
  for (int round = 0; round < rounds; ++round) {
    double score = 0;
    for (int game = 0; game < games_per_round; ++game) {
      const double share = random.uniform() * random.uniform();
      records.push_back(play(judge, preset,
                             static_cast<int>(std::lround(std::lerp(usual_side, rare_side, share))), seed++));
      score += records.back().result;
      if (records.size() > games_kept) records.pop_front();
    }
    const std::vector<Sample> samples = samples_of(records, judge);
    const auto rate = static_cast<float>(1e-3 * (1.05 - static_cast<double>(round) / rounds));
    for (std::size_t batch = 0; batch < std::min(most_batches_per_round, samples.size() / 32); ++batch) {
      Matrix gradient{};
      for (int i = 0; i < batch_size; ++i)
        add_gradient(judge, samples[random.below(static_cast<int>(samples.size()))], gradient);
      optimiser.step(judge, gradient, rate);
    }
    write_judge(argv[6], judge);
    fmt::print(stderr, "{:.0f} ", score);
  }
  fmt::print(stderr, "\n");
}
