#pragma once

#include <atomic>
#include <deque>
#include <map>
#include <mutex>
#include <set>
#include <string>

#include "host/event/guard.hpp"
#include "host/event/running_event.hpp"
#include "host/http_message.hpp"

namespace palestra::host {

/// Answers the requests to an event: its pages, and the API of docs/event-api.md. Call it from the server's
/// thread. Whatever may take long is left to Response::later.
class EventApi {
 public:
  /// `url` is where the room reaches it.
  EventApi(RunningEvent& running, const std::string& url, std::vector<std::string> names,
           std::function<void(std::exception_ptr)> on_failure);

  Response respond(const Request& request);

  /// What is to be sent to every stream since the last call; often nothing.
  std::string stream_news();

 private:
  Response route(const Request& request);
  Response route_team(const Request& request, int id, std::string_view rest);
  Response route_match(const Request& request, int number, std::string_view rest);
  Response list_matches(const Request& request);
  Response replay_of(const Request& request, int number, bool only_a_request) const;
  std::string films_of(int number, bool for_the_host);
  /// Runs `work` on another thread, and turns what it throws into a refusal.
  Response later(std::function<Response()> work) const;
  Response caught(const std::function<Response()>& work) const;
  void require_host(const Request& request) const;
  bool has_key_of(const Request& request, int team) const;
  const std::string& standings();

  RunningEvent& running_;
  EventGuard guard_;
  std::function<void(std::exception_ptr)> on_failure_;
  Json about_;
  /// By path.
  std::map<std::string, Response, std::less<>> files_;

  std::string standings_;
  std::string phase_;
  std::int64_t standings_revision_ = -1;

  std::int64_t streamed_revision_ = -1;
  std::string streamed_phase_;
  int streamed_practice_ = 0;
  std::set<std::string> streamed_finals_;
  std::chrono::steady_clock::time_point next_table_;
  std::chrono::steady_clock::time_point next_heartbeat_;

  /// Telling a Darwin match again means playing it, so that is done for one request at a time.
  mutable std::mutex retelling_;
  std::atomic<int> waiting_to_retell_ = 0;
  /// The latest few, by what they were made from.
  std::deque<std::pair<std::string, std::string>> films_;
};

}  // namespace palestra::host
