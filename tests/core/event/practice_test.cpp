#include <algorithm>

#include "core/event/event.hpp"
#include "core/event/matchmaker.hpp"
#include "core/league/ratings.hpp"
#include "tests/support/testing.hpp"

namespace palestra::event {
namespace {

/// An evening on paper: matches of four games take two seconds, and a team then rests for three.
class Evening {
 public:
  Evening(std::vector<double> strengths, Seed seed, int at_once = 100, int seats = 2)
      : strength(std::move(strengths)),
        teams(strength.size()),
        free_at_(strength.size()),
        random_(seed),
        at_once_(at_once),
        seats_(seats) {
    played.resize(teams.size());
    for (std::size_t i = 0; i < teams.size(); ++i) teams[i].team = static_cast<int>(i);
  }

  void pass(double seconds) {
    for (const double end = now_ + seconds; now_ < end; now_ += 0.25) {
      std::erase_if(ends_, [this](double each) { return each <= now_; });
      while (std::ssize(ends_) < at_once_ && start_a_match()) ends_.push_back(now_ + 2);
    }
  }

  int place_of(int team) const {
    return 1 + static_cast<int>(std::count_if(teams.begin(), teams.end(), [&](const Candidate& other) {
             return other.rating.elo > teams[team].rating.elo;
           }));
  }

  std::vector<double> strength;
  std::vector<Candidate> teams;
  std::vector<int> played;
  double longest_wait = 0;

 private:
  bool start_a_match() {
    for (Candidate& team : teams) {
      team.waited_seconds = now_ - free_at_[team.team];
      team.ready = team.waited_seconds >= 0;
    }
    const std::vector<int> players = next_practice(teams, seats_);
    std::vector<RecentRating*> ratings;
    std::vector<double> scores(players.size());
    for (std::size_t a = 0; a < players.size(); ++a) {
      Candidate& team = teams[players[a]];
      longest_wait = std::max(longest_wait, team.waited_seconds);
      free_at_[team.team] = now_ + 5;
      ++played[team.team];
      ratings.push_back(&team.rating);
      for (std::size_t b = 0; b < a; ++b) {
        team.recent_rivals.push_back(players[b]);
        teams[players[b]].recent_rivals.push_back(team.team);
        const double chance = league::expected_score(strength[team.team] - strength[players[b]]);
        for (int game = 0; game < 4; ++game) ++scores[random_.uniform() < chance ? a : b];
      }
    }
    if (!players.empty()) rate_match(ratings, scores);
    return !players.empty();
  }

  std::vector<double> free_at_;
  std::vector<double> ends_;
  Random random_;
  int at_once_;
  int seats_;
  double now_ = 0;
};

std::vector<double> spread_strengths(int count) {
  std::vector<double> strengths(count);
  for (int i = 0; i < count; ++i) strengths[i] = 50.0 * i;
  return strengths;
}

TEST_CASE(
    "the weakest of twelve becomes the strongest after ten minutes, and is near the top two minutes later") {
  for (const bool announced : {true, false}) {
    int in_the_top_three = 0;
    for (Seed seed = 0; seed < 20; ++seed) {
      Evening evening(spread_strengths(12), seed);
      evening.pass(600);
      CHECK(evening.place_of(0) >= 8);
      evening.strength[0] = 750;
      if (announced) evening.teams[0].rating.doubt();
      evening.pass(120);
      in_the_top_three += evening.place_of(0) <= 3 ? 1 : 0;
    }
    MESSAGE("in the top three in ", in_the_top_three, " evenings of 20");
    CHECK(in_the_top_three >= 18);
  }
}

TEST_CASE("no team starves, and no two meet only each other") {
  for (const int seats : {2, 4}) {
    for (int count = 2; count <= 13; ++count) {
      CAPTURE(count);
      Evening evening(spread_strengths(count), count, 1, seats);
      evening.pass(600);
      const auto [least, most] = std::minmax_element(evening.played.begin(), evening.played.end());
      CHECK(2 * *least >= *most);
      CHECK(evening.longest_wait < 45);
      for (Candidate& team : evening.teams) {
        std::sort(team.recent_rivals.begin(), team.recent_rivals.end());
        CHECK(std::unique(team.recent_rivals.begin(), team.recent_rivals.end()) -
                  team.recent_rivals.begin() >=
              std::min(count - 1, 4));
      }
    }
  }
}

TEST_CASE("of those that have waited as long, a newcomer plays first") {
  std::vector<Candidate> teams;
  teams.reserve(5);
  for (int team = 0; team < 5; ++team) teams.push_back({team, {1500, team == 3 ? 350.0 : 70.0}, true, 2});
  CHECK(next_practice(teams, 2).front() == 3);
}

TEST_CASE("a void gives the ratings that the evening would have had without that match") {
  const auto evening = [](const std::vector<int>& winners) {
    Event event;
    event.apply(opening_line({"", 1, "nibbles", Json::object()}), 0);
    for (const char* name : {"Ana", "Bo"})
      event.apply(event.sign_up_line({name, {}, "http://localhost:1/"}, "", "key"), 0);
    for (const int winner : winners) {
      league::Result result{1, 0, {{0}, {1}}};
      result.seats[winner].score = 4;
      league::place_by_score(result.seats);
      event.apply(event.match_line(league::result_line(result, 1, Json::object()), {1, 1}, "", true, 0), 0);
    }
    return event;
  };
  Event voided = evening({0, 1, 0});
  voided.apply(act_line("void", Json::object({{"match", 2}})), 0);
  CHECK(voided.teams()[0].rating.elo == evening({0, 0}).teams()[0].rating.elo);
  CHECK(voided.teams()[1].played == 2);
  CHECK(testing::contains(testing::input_error_of([&] { voided.sign_up_line({" ANA "}, "", ""); }), "Ana"));
}

}  // namespace
}  // namespace palestra::event
