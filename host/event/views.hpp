#pragma once

#include <optional>
#include <string>
#include <vector>

#include "host/event/running_event.hpp"

// What an event's API tells, as JSON. Only team_json and host_json hold addresses, and only team_json holds
// DNA.
namespace palestra::host {

/// The game, its rules and its starters. It never changes.
Json about_json(const EventStore& store);

/// The phase, the table, the final's bracket, and the match to look at.
Json standings_json(const RunningEvent& running);

struct MatchQuery {
  /// 0 for all.
  int team = 0;
  /// Only those with numbers above the one and below the other.
  int after = 0;
  int before = INT32_MAX;
  std::size_t limit = 0;
};
/// Those that have results, newest first.
std::vector<Json> match_list(const EventStore& store, const Final* final, const MatchQuery& query);

/// A team's rating after each of its matches, thinned to a number that a chart can show: [[time, elo], ...].
std::vector<std::pair<std::int64_t, float>> rating_history(const event::Event& event,
                                                           const event::Team& team);

/// For the team itself. `peer` is where the request came from.
Json team_json(const RunningEvent& running, int id, const std::string& peer);
Json host_json(const RunningEvent& running);

/// What to do about a bot that is down or faulty, in every language. It is empty if nothing is wrong.
Message remedy_for(const Practice::BotStatus& status, const std::string& url);

/// A practice match, or one of the final that the room may know. Its players have no addresses. `teams` gets
/// theirs, with 0 for the house.
std::optional<RecordedMatch> recorded_match(const EventStore& store, const Final* final, int number,
                                            bool even_if_on_screen, std::vector<int>* teams = nullptr);

/// {"games":[{"names", "causes", "length", "film"}]}, with names and causes by seat.
Json films_json(const games::Game& game, const RecordedMatch& match);

}  // namespace palestra::host
