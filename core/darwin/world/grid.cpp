#include "core/darwin/world/grid.hpp"

#include <algorithm>

namespace palestra::darwin {
namespace {

constexpr float nowhere = 1e15F;
constexpr float max_drift = 64;

float taxicab_length(Vec v) {
  return std::abs(v.x) + std::abs(v.y);
}

}  // namespace

void Grid::build(std::span<const Bot> bots, std::span<const int> living, Vec field) {
  // A row costs a search a loop of its own, while a column costs it nothing, so cells are tall and narrow.
  sorted_ = count_ = static_cast<int>(living.size());
  const float spacing = std::sqrt(field.x * field.y / static_cast<float>(count_ + 1));
  const int rows = 1 + static_cast<int>(field.y / std::max(2 * spacing, 400.F));
  columns_ = 1 + static_cast<int>(field.x / std::max(spacing / 3, 50.F));
  const Vec last{static_cast<float>(columns_ - 1), static_cast<float>(rows - 1)};
  last_cell_ = simd::Floats{last.x, last.y, last.x, last.y};
  cells_per_unit_ = last_cell_ / simd::Floats{field.x, field.y, field.x, field.y};

  filings_.resize(bots.size());
  starts_.assign(rows * columns_ + 2, 0);
  for (const int slot : living) {
    const Vec place = bots[slot].position;
    const simd::Ints cells = cells_at(simd::Floats{place.x, place.y, 0, 0});
    filings_[slot] = {0, cells[1] * columns_ + cells[0], place};
    ++starts_[filings_[slot].cell + 2];
  }
  int total = 0;
  for (int& start : starts_) start = total += start;

  pad();
  max_radius_ = drift_ = 0;
  float max_sweep = 0;
  for (const int slot : living) {
    const Bot& bot = bots[slot];
    const int entry = filings_[slot].entry = starts_[filings_[slot].cell + 1]++;
    const float sweep = taxicab_length(bot.displacement) + taxicab_length(bot.displacement - bot.velocity);
    write(entry, bot);
    sweep_[entry] = sweep;
    max_sweep = std::max(max_sweep, sweep);
  }
  max_sweep_ = max_sweep;
  open_ = true;
}

void Grid::pad() {
  const std::size_t needed = count_ + 2 * simd::lanes;
  if (x_.size() < needed) {
    for (std::vector<float>* values : {&x_, &y_, &radius_, &sweep_}) values->resize(2 * needed);
    slot_.resize(2 * needed);
  }
  std::fill_n(&x_[count_], simd::lanes, nowhere);
}

inline void Grid::write(int entry, const Bot& bot) {
  x_[entry] = bot.position.x;
  y_[entry] = bot.position.y;
  radius_[entry] = bot.radius;
  slot_[entry] = bot.slot;
  max_radius_ = std::max(max_radius_, bot.radius);
}

void Grid::follow(const Bot& bot) {
  if (bot.slot >= std::ssize(filings_)) filings_.resize(bot.slot + 1);
  Filing& filing = filings_[bot.slot];
  bool has_entry = filing.entry >= 0 && filing.entry < count_ && slot_[filing.entry] == bot.slot;
  if (has_entry && filing.entry < sorted_) {
    const Vec moved = bot.position - filing.place;
    const float distance = std::max(std::abs(moved.x), std::abs(moved.y));
    has_entry = distance <= max_drift;
    if (has_entry) {
      drift_ = std::max(drift_, distance);
    } else {
      x_[filing.entry] = nowhere;
    }
  }
  if (!has_entry) {
    filing.entry = count_++;
    pad();
  }
  write(filing.entry, bot);
}

void Grid::remove(const Bot& bot) {
  if (open_) x_[filings_[bot.slot].entry] = nowhere;
}

}  // namespace palestra::darwin
