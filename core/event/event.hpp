#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/common/error.hpp"
#include "core/event/rating.hpp"
#include "core/league/journal.hpp"

// A contest night, as its journal's lines add up. docs/event-api.md gives the format. Every change is made as
// a league's is: build its line here, store it, and apply it.
namespace palestra::event {

constexpr std::string_view event_format = "palestra-event";
constexpr int event_version = 1;

constexpr int max_teams = 200;
constexpr int max_teams_an_address = 40;
constexpr std::size_t max_team_name_characters = 40;
constexpr std::size_t max_emoji_bytes = 64;
constexpr std::size_t max_team_dna_bytes = 256 << 10;
constexpr int max_versions = 2000;

/// What is fixed when an event is made.
struct Settings {
  std::string title;
  Seed seed = 0;
  std::string game;
  Json rules;
  /// How many play in a practice match.
  int seats = 2;
};

/// Where a line stands in the journal. Records and old DNA are read from there when they are wanted.
using Place = std::int64_t;

struct Team {
  /// From 1.
  int id = 0;
  std::string name;
  std::string emoji;
  std::string key_hash;
  /// Where it signed up from; empty for the host's own machine, which may enter any number.
  std::string address;
  /// Its bot has one of these two.
  std::string url;
  std::string dna;
  /// The line of each version of its bot, the present one last.
  std::vector<Place> versions;
  /// The URL may be called.
  bool approved = true;
  bool removed = false;

  RecentRating rating;
  /// These count the rated matches that are not void.
  int played = 0;
  int won = 0;
  int lost = 0;
  /// Of all its matches.
  std::vector<int> match_numbers;

  bool can_play() const { return approved && !removed; }
  league::Entrant entrant() const { return {.name = name, .url = url, .dna = dna}; }
};

struct PracticeSeat {
  /// 0 for one of the house's bots.
  int team = 0;
  /// From 1.
  int version = 0;
  int place = 0;
  float score = 0;
  /// Its rating after the match.
  float elo = 0;
  league::Faults faults{};
};

struct PracticeMatch {
  Place place = 0;
  /// In seconds since 1970.
  std::int64_t time = 0;
  bool rated = true;
  bool voided = false;
  /// The name of the house's bot in it, if there is one.
  std::string house;
  std::vector<PracticeSeat> seats;
};

struct FinalPlan {
  league::Settings settings;
  /// In order of seeding.
  std::vector<int> teams;
  bool show = true;
};

/// What a team asks for. What is left out stays as it is.
struct TeamChange {
  std::optional<std::string> name;
  std::optional<std::string> emoji;
  std::optional<std::string> url;
  std::optional<std::string> dna;
  bool approved = true;
};

class Event {
 public:
  /// Throws InputError if the line does not follow from those before it.
  void apply(std::string_view line, Place place);

  bool begun() const { return !settings_.game.empty(); }
  const Settings& settings() const { return settings_; }
  /// With those that were removed, so that an id is a place here.
  const std::vector<Team>& teams() const { return teams_; }
  /// Null if there is none, or it was removed.
  const Team* find_team(std::int64_t id) const;
  /// Those who were not removed, best first. A team that has not played comes after those that have.
  std::vector<const Team*> ranking() const;
  /// With the doubt that a version which has not yet played adds.
  RecentRating present_rating(const Team& team) const;
  const std::vector<PracticeMatch>& matches() const { return matches_; }

  bool paused() const { return paused_; }
  /// In seconds since 1970; 0 for none.
  std::int64_t deadline() const { return deadline_; }
  const std::optional<FinalPlan>& final_plan() const { return final_; }
  /// The last line of the final's own journal that the room may know of.
  int lines_shown() const { return lines_shown_; }

  /// It goes up with every line.
  std::int64_t revision() const { return revision_; }

  // These build lines. They throw InputError for what the event refuses.
  std::string sign_up_line(const TeamChange& change, std::string_view address,
                           std::string_view key_hash) const;
  std::string change_line(const Team& team, const TeamChange& change) const;
  /// `match` is what a league's job gave. Its entrants are teams, but for the house's bot, which has
  /// `house_entrant`.
  std::string match_line(std::string_view match, const std::vector<int>& versions, std::string_view house,
                         bool rated, std::int64_t time) const;

  static constexpr int house_entrant = league::max_entrants - 1;

 private:
  Team& team_in(JsonView line);
  void apply_change(Team& team, JsonView line, Place place);
  void apply_match(std::string_view line, Place place);
  void rate(PracticeMatch& match);
  void rate_all_again();
  void add_checked(Json& line, const TeamChange& change, int id) const;

  Settings settings_;
  std::vector<Team> teams_;
  std::vector<PracticeMatch> matches_;
  /// By team: the version that played its last rated match.
  std::vector<int> versions_rated_;
  bool paused_ = false;
  std::int64_t deadline_ = 0;
  std::optional<FinalPlan> final_;
  int lines_shown_ = 0;
  std::int64_t revision_ = 0;
};

std::string opening_line(const Settings& settings);
std::string final_line(const FinalPlan& plan);
/// For the acts that need no checking, such as {"type":"pause", "paused":true}.
std::string act_line(std::string_view type, const Json& members);

/// A name that another team has.
class NameTaken : public InputError {
 public:
  using InputError::InputError;
};

}  // namespace palestra::event
