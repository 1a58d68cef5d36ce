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
  // A row costs a search a loop of its own, while a column costs nothing, so cells are tall and narrow.
  sorted_ = count_ = static_cast<int>(living.size());
  const float spacing = std::sqrt(field.x * field.y / static_cast<float>(count_ + 1));
  rows_ = std::max(1, static_cast<int>(field.y / std::max(2 * spacing, 400.F)));
  columns_ = std::max(1, static_cast<int>(field.x / std::max(spacing / 3, 50.F)));
  rows_per_unit_ = static_cast<float>(rows_) / field.y;
  columns_per_unit_ = static_cast<float>(columns_) / field.x;
  row_height_ = field.y / static_cast<float>(rows_);

  filings_.resize(bots.size());
  starts_.assign(rows_ * columns_ + 2, 0);
  for (const int bot : living) {
    const Vec place = bots[bot].position;
    filings_[bot] = {0, row_at(place.y) * columns_ + column_at(place.x), place};
    ++starts_[filings_[bot].cell + 2];
  }
  int total = 0;
  for (int& start : starts_) start = total += start;

  pad();
  max_radius = max_sweep = drift_ = 0;
  for (const int bot : living) {
    Filing& filing = filings_[bot];
    filing.entry = starts_[filing.cell + 1]++;
    write(filing.entry, bots[bot]);
    sweep[filing.entry] =
        taxicab_length(bots[bot].displacement) + taxicab_length(bots[bot].displacement - bots[bot].velocity);
    max_sweep = std::max(max_sweep, sweep[filing.entry]);
  }
  open_ = true;
}

void Grid::pad() {
  const std::size_t needed = count_ + 4;
  if (x.size() < needed) {
    for (std::vector<float>* values : {&x, &y, &radius, &sweep}) values->resize(2 * needed);
    slot.resize(2 * needed);
  }
  std::fill_n(&x[count_], 4, nowhere);
}

void Grid::write(int entry, const Bot& bot) {
  x[entry] = bot.position.x;
  y[entry] = bot.position.y;
  radius[entry] = bot.radius;
  slot[entry] = bot.slot;
  max_radius = std::max(max_radius, bot.radius);
}

void Grid::follow(const Bot& bot) {
  if (bot.slot >= std::ssize(filings_)) filings_.resize(bot.slot + 1);
  Filing& filing = filings_[bot.slot];
  bool has_entry = filing.entry >= 0 && filing.entry < count_ && slot[filing.entry] == bot.slot;
  if (has_entry && filing.entry < sorted_) {
    const Vec moved = bot.position - filing.place;
    const float distance = std::max(std::abs(moved.x), std::abs(moved.y));
    has_entry = distance <= max_drift;
    if (has_entry) {
      drift_ = std::max(drift_, distance);
    } else {
      x[filing.entry] = nowhere;
    }
  }
  if (!has_entry) {
    filing.entry = count_++;
    pad();
  }
  write(filing.entry, bot);
}

void Grid::remove(const Bot& bot) {
  if (open_) x[filings_[bot.slot].entry] = nowhere;
}

}  // namespace palestra::darwin
