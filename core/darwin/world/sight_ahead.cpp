#include "core/darwin/world/sight_ahead.hpp"

#include <algorithm>
#include <cstring>

#include "core/darwin/world/cycle.hpp"
#include "core/darwin/world/tuned.hpp"

namespace palestra::darwin {
namespace {

/// Each look checks every surprise, so with more of them the world does better alone.
constexpr std::size_t max_surprises = 32;
constexpr int no_more_batches = 1 << 30;

}  // namespace

SightAhead::SightAhead(Helpers& helpers, int least_bots)
    : helpers_(helpers), least_bots_(least_bots), lookouts_(helpers.count()) {}

bool SightAhead::begin(const World& world) {
  const std::size_t count = world.living.size();
  if (lookouts_.empty() || static_cast<int>(count) < least_bots_ || world.kernels->look_apart == nullptr)
    return false;
  forecasts_.resize(count);
  for (std::size_t index = 0; index < count; ++index) {
    const Bot& bot = world.bots[world.living[index]];
    Forecast& forecast = forecasts_[index];
    forecast = {bot.position, bot.forward, bot.aim,    bot.corpse ? bot.radius : forecast_radius(world, bot),
                bot.slot,     {},          !bot.corpse};
    std::memcpy(forecast.eye_cells.data(), &bot.memory[cell::focuseye], sizeof forecast.eye_cells);
  }
  if (batches_.size() <= count / batch_size) batches_ = std::vector<Batch>(2 * count / batch_size + 1);
  for (Batch& batch : batches_) batch.is_done.store(false, std::memory_order_relaxed);
  grid_ = world.scratch.grid;
  head_start_ = std::max(2, static_cast<int>(count) / batch_size / 16);
  next_batch_ = head_start_;
  index_ = 0;
  ready_ = nullptr;
  surprises_.clear();
  has_given_up_ = false;
  helpers_.start([this, &world](int helper) { help(world, lookouts_[helper]); });
  return true;
}

void SightAhead::end() {
  next_batch_ = no_more_batches;
  helpers_.finish();
}

void SightAhead::help(const World& world, Lookout& lookout) {
  const auto count = static_cast<int>(forecasts_.size());
  const auto look_apart = world.kernels->look_apart;
  Scratch& scratch = lookout.scratch;
  Bot& bot = lookout.bot;
  scratch.grid = grid_;
  make_room_for_looks(scratch, forecasts_.size());
  int resized = 0;
  for (int number = next_batch_++; number <= (count - 1) / batch_size; number = next_batch_++) {
    Batch& batch = batches_[number];
    batch.reach = 0;
    for (int index = number * batch_size; index < std::min(count, (number + 1) * batch_size); ++index) {
      for (; resized <= index; ++resized)
        scratch.grid.resize(forecasts_[resized].slot, forecasts_[resized].radius);
      const Forecast& forecast = forecasts_[index];
      if (!forecast.looks) continue;
      bot.position = forecast.position;
      bot.forward = forecast.forward;
      bot.aim = forecast.aim;
      bot.radius = forecast.radius;
      bot.slot = forecast.slot;
      std::memcpy(&bot.memory[cell::focuseye], forecast.eye_cells.data(), sizeof forecast.eye_cells);
      batch.views[index % batch_size] = look_apart(world, scratch, bot, focus_eye_of(bot.memory));
      batch.reach = std::max(batch.reach, scratch.eyes.find(bot.memory).longest_reach);
    }
    batch.is_done.store(true, std::memory_order_release);
  }
}

bool SightAhead::is_as_forecast(const Bot& bot) const {
  const Forecast& forecast = forecasts_[index_];
  const auto is_near = [&](const Surprise& surprise) {
    const Vec offset = surprise.position - bot.position;
    const float reach = ready_->reach + bot.radius + surprise.radius + 1;
    return dot(offset, offset) <= reach * reach;
  };
  return bot.radius == forecast.radius &&
         std::memcmp(forecast.eye_cells.data(), &bot.memory[cell::focuseye], sizeof forecast.eye_cells) ==
             0 &&
         std::none_of(surprises_.begin(), surprises_.end(), is_near);
}

View SightAhead::look(World& world, const Bot& bot, int focus_eye) {
  if (ready_ == nullptr || !is_as_forecast(bot)) return world.kernels->look(world, bot, focus_eye);
  ++views_used_;
  return ready_->views[index_ % batch_size];
}

void SightAhead::note_acted(const World& world, const Bot& bot) {
  if (has_given_up_) return;
  const Forecast& forecast = forecasts_[index_];
  if (bot.radius != forecast.radius || bot.position.x != forecast.position.x ||
      bot.position.y != forecast.position.y)
    surprises_.push_back(
        {bot.position, std::max(bot.radius, forecast.radius) + length(bot.position - forecast.position)});
  // An offence is about to remove a whole species.
  if (world.offence_pending || surprises_.size() > max_surprises) {
    has_given_up_ = true;
    ready_ = nullptr;
    next_batch_ = no_more_batches;
  } else if (++index_ % batch_size == 0) {
    const int number = index_ / batch_size;
    ready_ = batches_[number].is_done.load(std::memory_order_acquire) ? &batches_[number] : nullptr;
    if (int next = next_batch_; next < number + head_start_)
      next_batch_.compare_exchange_strong(next, number + head_start_);
    prefetch_batch(number + 1);
  }
}

/// What a helper has touched lies in another core's cache.
void SightAhead::prefetch_batch(int number) const {
  const std::size_t end = std::min<std::size_t>((number + 1) * batch_size, forecasts_.size());
  for (std::size_t index = number * batch_size; index < end; ++index) {
    __builtin_prefetch(&forecasts_[index]);
    __builtin_prefetch(&batches_[number].views[index % batch_size]);
  }
  __builtin_prefetch(&next_batch_);
}

}  // namespace palestra::darwin
