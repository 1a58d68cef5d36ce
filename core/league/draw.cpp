#include "core/league/draw.hpp"

namespace palestra::league {

std::vector<int> Draw::field() const {
  std::vector<int> entrants;
  for (int entrant = 0; entrant < entrant_count(); ++entrant) {
    if (presence_[entrant] != Presence::never_played) entrants.push_back(entrant);
  }
  return entrants;
}

const Match* Draw::find(int number) const {
  return number >= 1 && number < next_number() ? by_number_[number - 1].get() : nullptr;
}

std::vector<const Match*> Draw::matches(int first, int last) const {
  std::vector<const Match*> found;
  for (int number = first; number <= last && number < next_number(); ++number) {
    if (const Match* match = find(number)) found.push_back(match);
  }
  return found;
}

std::vector<const Match*> Draw::played() const {
  std::vector<const Match*> found;
  found.reserve(played_count_);
  for (const std::unique_ptr<Match>& match : by_number_) {
    if (match && match->is_played()) found.push_back(match.get());
  }
  return found;
}

const Match& Draw::add(const Slot& slot, const std::vector<int>& entrants) {
  if (const Match* drawn = find(slot.number)) return *drawn;
  if (slot.number >= next_number()) by_number_.resize(slot.number);
  Match& match = *(by_number_[slot.number - 1] = std::make_unique<Match>());
  static_cast<Slot&>(match) = slot;
  match.seats.reserve(entrants.size());
  for (const int entrant : entrants) match.seats.push_back({.entrant = entrant});
  if (const auto times = times_voided_.find(slot.number); times != times_voided_.end()) {
    match.voided = times->second;
  }

  for (auto [kept, end] = set_aside_.equal_range(slot.number); kept != end; ++kept) {
    if (!same_entrants(kept->second.seats, match.seats)) continue;
    record(slot.number, std::move(kept->second.seats), kept->second.line);
    set_aside_.erase(kept);
    return match;
  }
  review(match);
  return match;
}

void Draw::take_back(int first) {
  for (; next_number() > first; by_number_.pop_back()) {
    Match* const match = by_number_.back().get();
    if (match == nullptr || !match->is_played()) continue;
    --played_count_;
    const int number = match->number;
    set_aside_.emplace(number, std::move(*match));
  }
  open_.erase(open_.lower_bound(first), open_.end());
}

void Draw::withdraw(int entrant) {
  presence_[entrant] = begun_ ? Presence::withdrawn : Presence::never_played;
  for (const int number : std::vector<int>(open_.begin(), open_.end())) {
    Match& match = *by_number_[number - 1];
    if (match.seat_of(entrant) != nullptr) review(match);
  }
}

void Draw::record(int number, std::vector<Seat> seats, int line) {
  Match& match = *by_number_[number - 1];
  match.state = Match::State::played;
  match.seats = std::move(seats);
  match.line = line;
  open_.erase(number);
  ++played_count_;
  begun_ = true;
}

void Draw::make_void(int number) {
  Match& match = *by_number_[number - 1];
  match.voided = ++times_voided_[number];
  match.line = 0;
  --played_count_;
  review(match);
}

void Draw::review(Match& match) {
  int present = 0;
  for (Seat& seat : match.seats) {
    seat = {.entrant = seat.entrant, .forfeit = is_withdrawn(seat.entrant)};
    if (!seat.forfeit) ++present;
  }
  if (present >= 2) {
    match.state = Match::State::open;
    open_.insert(open_.end(), match.number);
  } else {
    match.state = Match::State::walkover;
    place_by_score(match.seats);
    open_.erase(match.number);
  }
}

}  // namespace palestra::league
