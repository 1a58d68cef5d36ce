#include "core/pads/board_link.hpp"

#include <algorithm>
#include <utility>

#include "core/common/text.hpp"
#include "core/pads/light_curves.h"

namespace palestra::pads {
namespace {

constexpr std::size_t max_report_bytes = 32;
constexpr std::string_view greeting_prefix = "PADS ";
/// It holds no letter, so a sketch that does not know it takes none of it for a pattern.
constexpr std::string_view fast_request = "[115200]";
constexpr std::string_view fast_agreement = "BAUD 115200";

}  // namespace

void BoardLink::show(Lights lights) {
  if (std::exchange(lights_, lights) != lights && is_listening()) send_lights();
}

void BoardLink::advance(Milliseconds elapsed) {
  const Milliseconds before = std::exchange(age_, age_ + elapsed);
  const auto passed = [&](Milliseconds moment) { return before < moment && moment <= age_; };
  if (!has_spoken_ && (passed(boot_time) || passed(slow_boot_time))) send_lights();
  if (acknowledges_ && sent_at_ && age_ - *sent_at_ >= resend_time) send_lights();
  if (is_fast_ && age_ >= next_call_) call_board();
}

std::optional<Milliseconds> BoardLink::time_to_next_send() const {
  if (is_fast_) return std::min(next_call_, sent_at_.value_or(age_) + resend_time) - age_;
  if (acknowledges_ && sent_at_) return *sent_at_ + resend_time - age_;
  if (has_spoken_ || age_ >= slow_boot_time) return std::nullopt;
  return (age_ < boot_time ? boot_time : slow_boot_time) - age_;
}

void BoardLink::send_lights() {
  output_ += static_cast<char>(lights_);
  sent_at_ = age_;
  next_call_ = age_ + call_time;
}

/// It counts calls and not time, so that a host which was held up does not blame the board.
void BoardLink::call_board() {
  if (++unanswered_calls_ > max_unanswered_calls) {
    release_all();
    return change_speed(false);
  }
  output_ += '.';
  next_call_ = age_ + call_time;
}

void BoardLink::change_speed(bool fast) {
  is_fast_ = fast;
  has_asked_ = false;
  unanswered_calls_ = 0;
  if (fast) may_ask_ = false;
  output_.clear();
  send_lights();
}

void BoardLink::receive(std::string_view bytes) {
  for (const char byte : bytes) {
    if (byte == '<') {
      partial_ = byte;
    } else if (byte == '>' && !partial_.empty()) {
      read_report(std::string_view(partial_).substr(1));
      partial_.clear();
    } else if (!partial_.empty() && partial_.size() < max_report_bytes) {
      partial_ += byte;
    } else {
      partial_.clear();
    }
  }
}

void BoardLink::read_report(std::string_view report) {
  const bool is_pair = report.size() == 2;
  const std::optional<Pad> pad =
      is_pair ? pad_of_letter(static_cast<unsigned char>(report[1])) : std::nullopt;
  bool resend = false;

  if (report.starts_with(greeting_prefix) && parse_integer(report.substr(greeting_prefix.size()))) {
    release_all();
    acknowledges_ = resend = true;
    has_asked_ = false;
  } else if (report == fast_agreement && has_asked_ && !is_fast_) {
    return change_speed(true);
  } else if (pad && (report[0] == '+' || report[0] == '-')) {
    down_[index_of(*pad)] = report[0] == '+';
    events_.push_back({*pad, report[0] == '+'});
    resend = !has_spoken_;
  } else if (is_pair && report[0] == '=' && light_curves::is_pattern(report[1])) {
    // Noise may have reached the board as another pattern. Sending ours twice does no harm.
    resend = report[1] != static_cast<char>(lights_);
    acknowledges_ = true;
    sent_at_.reset();
    if (!resend && may_ask_ && !is_fast_ && !std::exchange(has_asked_, true)) output_ += fast_request;
  } else if (report != "OK" || !is_fast_) {
    return;
  }
  may_ask_ |= is_fast_;
  unanswered_calls_ = 0;
  has_spoken_ = true;
  if (resend) send_lights();
}

void BoardLink::release_all() {
  for (const Pad pad : all_pads) {
    if (std::exchange(down_[index_of(pad)], false)) events_.push_back({pad, false});
  }
}

std::string BoardLink::take_output() {
  return std::exchange(output_, {});
}

std::vector<PadEvent> BoardLink::take_events() {
  return std::exchange(events_, {});
}

}  // namespace palestra::pads
