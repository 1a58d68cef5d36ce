#pragma once

#include <atomic>

#include "core/common/helpers.hpp"
#include "core/darwin/world/world.hpp"

namespace palestra::darwin {

/// Lets other threads work out what bots will see, while the world's own thread takes their actions in turn.
///
/// A bot sees those before it at the size that their actions have given them, so the helpers go by a forecast
/// of each size. A view is used only if the forecast has come true for all within its reach. So the hash
/// never depends on the helpers, and the world never waits for one that is late.
class SightAhead {
 public:
  /// With fewer bots, handing the work over costs more than it saves.
  static constexpr int usual_least_bots = 500;

  explicit SightAhead(Helpers& helpers, int least_bots = usual_least_bots);
  ~SightAhead() { end(); }

  /// Before the first bot acts. Gives whether it will help; if so, `end` must follow the last.
  bool begin(const World& world);
  void end();
  /// In place of Kernels::look.
  View look(World& world, const Bot& bot, int focus_eye);
  /// After each bot's actions, in the order of `living`.
  void note_acted(const World& world, const Bot& bot);

  /// How many of the helpers' views have been used.
  std::int64_t views_used() const { return views_used_; }

 private:
  /// Bots are handed over in batches of this many.
  static constexpr int batch_size = 16;

  /// What a look needs of a bot, since the bot itself changes meanwhile.
  struct alignas(64) Forecast {
    Vec position;
    Vec forward;
    float aim;
    float radius;
    int slot;
    /// From `focuseye` to the last eye's width.
    std::array<Cell, cell::eye1width + eye_count - cell::focuseye> eye_cells;
    bool looks;
  };
  struct alignas(64) Batch {
    std::array<View, batch_size> views;
    /// The farthest that any of its bots sees.
    float reach;
    std::atomic<bool> is_done;
  };
  /// A disc that holds a bot both as it is and as it was forecast.
  struct Surprise {
    Vec position;
    float radius;
  };
  struct alignas(64) Lookout {
    Scratch scratch;
    Bot bot;
  };

  void help(const World& world, Lookout& lookout);
  bool is_as_forecast(const Bot& bot) const;
  void prefetch_batch(int number) const;

  Helpers& helpers_;
  int least_bots_;
  Grid grid_;
  std::vector<Forecast> forecasts_;
  std::vector<Batch> batches_;
  std::vector<Lookout> lookouts_;
  alignas(64) std::atomic<int> next_batch_ = 0;

  /// Only the world's thread uses these. `ready_` is the batch of the bot at `index_`, if it was done in
  /// time.
  alignas(64) int index_ = 0;
  const Batch* ready_ = nullptr;
  /// The helpers leave this many batches to the world's thread rather than be overtaken.
  int head_start_ = 0;
  std::vector<Surprise> surprises_;
  bool has_given_up_ = false;
  std::int64_t views_used_ = 0;
};

}  // namespace palestra::darwin
