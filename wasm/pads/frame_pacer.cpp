#include "wasm/pads/frame_pacer.hpp"

#include <algorithm>

#include "core/pads/light_curves.h"
#include "wasm/browser/page.hpp"

namespace palestra::page::pads_ui {
namespace {

constexpr double smooth_pause_ms = 10;
/// Enough for slow fades, and kinder to a machine that stands by all day.
constexpr double gentle_pause_ms = 30;
/// A display that keeps up is late by less than one refresh.
constexpr double slow_lateness_ms = 17;

}  // namespace

void FramePacer::request_next_frame(const pads::Game& game) {
  const double now = browser::now_ms();
  if (due_ms_) lateness_ms_ += (std::clamp(now - *due_ms_, 0.0, 100.0) - lateness_ms_) / 8;
  due_ms_.reset();

  const bool can_glide_time_bar = game.phase_countdown() && lateness_ms_ < slow_lateness_ms;
  if (game.phase() == pads::Phase::waiting && !can_glide_time_bar) {
    constexpr pads::Milliseconds half_blink = light_curves::blink_ms / 2;
    return browser::request_frame(static_cast<double>(half_blink - game.time_in_phase() % half_blink));
  }
  if (!game.game_countdown()) return browser::request_frame(gentle_pause_ms);
  due_ms_ = now + smooth_pause_ms;
  browser::request_frame(smooth_pause_ms);
}

}  // namespace palestra::page::pads_ui
