#include "core/league/dispatcher.hpp"

#include <algorithm>

namespace palestra::league {

Dispatcher::Dispatcher(const League& league, ServerOf server_of)
    : league_(league), server_of_(std::move(server_of)) {
  follow_roster();
}

OnDown Dispatcher::policy(int entrant) const {
  const auto own = policies_.find(entrant);
  return own == policies_.end() ? default_policy_ : own->second;
}

void Dispatcher::follow_roster() {
  if (acts_seen_ == league_.acts().size()) return;
  acts_seen_ = league_.acts().size();
  server_of_entrant_.clear();
  has_local_entrants_ = false;
  for (auto& [name, server] : servers_) {
    server.entrant = -1;
    server.stateless = true;
  }
  for (const Entrant& entrant : league_.entrants()) {
    const int index = static_cast<int>(server_of_entrant_.size());
    const std::string& name = server_of_entrant_.emplace_back(server_of_(entrant));
    if (league_.draw().is_withdrawn(index)) continue;
    if (name.empty()) {
      has_local_entrants_ = true;
    } else {
      servers_[name].entrant = index;
      servers_[name].stateless &= entrant.stateless;
    }
  }
}

Dispatcher::Server* Dispatcher::server_of(int entrant) {
  const auto found = servers_.find(server_of_entrant_[entrant]);
  return found == servers_.end() ? nullptr : &found->second;
}

Dispatcher::Network Dispatcher::network() const {
  int down = 0;
  bool unsure = false;
  for (const auto& [name, server] : servers_) {
    if (server.entrant < 0) continue;
    if (!server.problem.empty()) {
      ++down;
    } else if (!server.is_settled()) {
      unsure = true;
    } else {
      return Network::fine;
    }
  }
  if (unsure) return Network::in_doubt;
  // One dead server among built-in players says nothing about the network.
  return down > (has_local_entrants_ ? 1 : 0) ? Network::cut_off : Network::fine;
}

Dispatcher::Job Dispatcher::hand_out(Job job) {
  for (const std::string& name : job.servers) ++servers_[name].users;
  ++jobs_out_;
  return job;
}

std::optional<Dispatcher::Job> Dispatcher::next_chore() {
  follow_roster();
  if (done()) return std::nullopt;
  for (auto& [name, server] : servers_) {
    // A probe looks like the start of a game, so it must not reach a bot that is in one.
    if (server.entrant < 0 || !server.needs_probe || server.probing ||
        (server.users > 0 && !server.stateless))
      continue;
    server.needs_probe = false;
    server.probing = true;
    return hand_out({.kind = Job::Kind::probe, .entrant = server.entrant, .servers = {name}});
  }
  surveyed_ = surveyed_ || std::all_of(servers_.begin(), servers_.end(), [](const auto& entry) {
                return entry.second.known || entry.second.entrant < 0;
              });
  if (!surveyed_ || network() != Network::fine) return std::nullopt;
  for (const int entrant : down()) {
    if (policy(entrant) == OnDown::drop && server_of(entrant)->is_settled() &&
        dropping_.insert(entrant).second) {
      return hand_out({.kind = Job::Kind::drop, .entrant = entrant});
    }
  }
  return std::nullopt;
}

std::optional<Dispatcher::Job> Dispatcher::next() {
  if (std::optional<Job> chore = next_chore()) return chore;
  const Network state = network();
  if (!surveyed_ || state == Network::cut_off || !dropping_.empty()) return std::nullopt;
  for (const int number : only_ ? *only_ : league_.draw().open()) {
    const Match* const match = league_.draw().find(number);
    if (match == nullptr || !match->is_open() || playing_.contains(number)) continue;
    if (std::optional<Job> job = try_match(*match, state == Network::fine)) {
      playing_.insert(number);
      return hand_out(std::move(*job));
    }
  }
  return std::nullopt;
}

std::optional<Dispatcher::Job> Dispatcher::try_match(const Match& match, bool may_forfeit) {
  Job job{.match = {match.number, match.voided, match.seats}};
  for (Seat& seat : job.match.seats) {
    const Server* const server = seat.forfeit ? nullptr : server_of(seat.entrant);
    if (server == nullptr) continue;
    if (!server->is_settled()) return std::nullopt;
    if (server->problem.empty()) {
      if (server->users > 0 && !server->stateless) return std::nullopt;
      job.servers.push_back(server_of_entrant_[seat.entrant]);
      const auto times = times_broken_off_.find({match.number, seat.entrant});
      if (times != times_broken_off_.end() && times->second >= max_times_broken_off) {
        job.repeat_offenders.push_back(seat.entrant);
      }
    } else if (may_forfeit && policy(seat.entrant) == OnDown::forfeit) {
      seat.forfeit = true;
    } else {
      return std::nullopt;
    }
  }
  return job;
}

void Dispatcher::finished(const Job& job) {
  for (const std::string& name : job.servers) --servers_[name].users;
  --jobs_out_;
  if (job.kind == Job::Kind::drop) dropping_.erase(job.entrant);
  if (job.kind != Job::Kind::play) return;
  playing_.erase(job.match.number);
  if (only_ && !league_.awaits(job.match)) only_->erase(job.match.number);
}

void Dispatcher::probed(const Job& job, std::string problem) {
  finished(job);
  Server& server = servers_[job.servers.front()];
  server.probing = false;
  if (!problem.empty()) {
    mark_down(server, std::move(problem));
  } else if (!server.problem.empty()) {
    server.problem.clear();
    // If it is the network that has come back, the others must not pay for having been asked too early.
    for (auto& [name, other] : servers_) other.needs_probe |= !other.problem.empty();
  }
  server.known = true;
}

void Dispatcher::went_down(int entrant, std::string problem) {
  if (Server* const server = server_of(entrant)) mark_down(*server, std::move(problem));
}

void Dispatcher::broke_off(const Job& job, int entrant, std::string problem) {
  ++times_broken_off_[{job.match.number, entrant}];
  went_down(entrant, std::move(problem));
}

void Dispatcher::mark_down(Server& server, std::string problem) {
  const bool news = server.known && server.problem.empty();
  server.problem = std::move(problem);
  if (!news) return;
  for (auto& [name, other] : servers_) other.needs_probe |= other.problem.empty() && !other.probing;
}

void Dispatcher::retry() {
  for (auto& [name, server] : servers_) server.needs_probe |= !server.problem.empty() && !server.probing;
}

bool Dispatcher::done() const {
  if (!only_) return league_.finished();
  return std::none_of(only_->begin(), only_->end(),
                      [this](int number) { return league_.draw().open().contains(number); });
}

std::vector<int> Dispatcher::down() {
  follow_roster();
  std::vector<int> entrants;
  const auto is_down = [](const auto& entry) { return !entry.second.problem.empty(); };
  if (std::none_of(servers_.begin(), servers_.end(), is_down)) return entrants;
  for (int entrant = 0; entrant < league_.draw().entrant_count(); ++entrant) {
    const Server* const server = league_.draw().is_withdrawn(entrant) ? nullptr : server_of(entrant);
    if (server != nullptr && !server->problem.empty()) entrants.push_back(entrant);
  }
  return entrants;
}

bool Dispatcher::cut_off() {
  follow_roster();
  return network() == Network::cut_off;
}

}  // namespace palestra::league
