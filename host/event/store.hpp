#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "core/event/event.hpp"
#include "core/games/game.hpp"
#include "host/line_file.hpp"

namespace palestra::host {

/// An event's folder and its journal. Any thread may use it.
class EventStore {
 public:
  /// The event, which does not change while this lives. Keep it for moments only.
  class Reading {
   public:
    Reading(std::mutex& mutex, const event::Event& event) : lock_(mutex), event_(event) {}
    const event::Event& operator*() const { return event_; }
    const event::Event* operator->() const { return &event_; }

   private:
    std::unique_lock<std::mutex> lock_;
    const event::Event& event_;
  };

  /// Resumes the event in `folder`. If there is none, it makes one with the settings that `fresh` gives.
  /// Throws InputError.
  EventStore(std::string folder, const std::function<event::Settings()>& fresh);

  Reading read() const { return {state_mutex_, event_}; }

  /// Builds lines from the event as it is, stores them on the disk, and only then applies them. Changes take
  /// turns. What `lines_of` throws passes through; a failure of the disk is a runtime_error.
  void change(const std::function<std::string(const event::Event&)>& lines_of);

  std::string line_at(event::Place place) const { return file_->line_at(place); }
  std::string path_of(std::string_view name) const;
  const event::Settings& settings() const { return event_.settings(); }
  const games::Game& game() const { return *game_; }
  const std::string& host_key() const { return host_key_; }

  /// The house's bots, which teams may challenge.
  const std::vector<games::Entrant>& house_bots() const { return house_bots_; }

 private:
  std::string folder_;
  std::unique_ptr<LineFile> file_;
  const games::Game* game_ = nullptr;
  std::string host_key_;
  std::vector<games::Entrant> house_bots_;

  /// Readers wait only for the second, which is never held while the disk is.
  std::mutex change_mutex_;
  mutable std::mutex state_mutex_;
  event::Event event_;
};

/// 128 random bits, in hexadecimal.
std::string new_key();
/// Teams' keys are stored only as these, so a copy of the journal opens no team's page.
std::string hash_of_key(std::string_view key);

std::int64_t seconds_since_1970();

}  // namespace palestra::host
