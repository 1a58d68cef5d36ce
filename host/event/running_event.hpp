#pragma once

#include <chrono>
#include <exception>
#include <functional>
#include <memory>
#include <mutex>
#include <string>

#include "host/event/final.hpp"
#include "host/event/practice.hpp"

namespace palestra::host {

/// A running event: its store, its practice, and in time its final.
class RunningEvent {
 public:
  /// `on_failure` is called, on any thread, if it cannot go on.
  RunningEvent(EventStore& event_store, std::chrono::milliseconds rest, int jobs,
               std::function<void(std::exception_ptr)> on_failure);

  /// Null until it has begun. It then lives as long as this does.
  Final* final() const { return final_seen_; }

  struct FinalStart {
    /// The teams that are in it though their bots are down, and those that were left out.
    std::vector<int> down;
    std::vector<int> left_out;
  };
  /// Closes sign-up, probes every bot, and seeds the final from practice. A team whose bot is down is left
  /// out only if it never played. Throws InputError, and lets practice go on, if fewer than two teams are
  /// left.
  FinalStart start_final(league::Settings schedule, bool show);

  /// It goes up whenever anything that the room can see changes.
  std::int64_t revision() const;

  EventStore& store;
  Practice practice;

 private:
  void open_final();

  int jobs_;
  std::function<void(std::exception_ptr)> on_failure_;
  std::mutex starting_;
  std::atomic<Final*> final_seen_ = nullptr;
  std::unique_ptr<Final> final_;
};

}  // namespace palestra::host
