#include "core/league/dispatcher.hpp"

#include <algorithm>

#include "tests/core/league/paper_league.hpp"
#include "tests/support/testing.hpp"

namespace palestra::league {
namespace {

using Job = Dispatcher::Job;

/// A round-robin of bots at these URLs ("" is a built-in), and a host that does what the dispatcher says.
struct PaperHost {
  static std::vector<Entrant> bots_at(const std::vector<std::string>& urls, bool stateless) {
    std::vector<Entrant> entrants = lettered(static_cast<int>(urls.size()));
    for (std::size_t i = 0; i < urls.size(); ++i) {
      entrants[i].url = urls[i];
      entrants[i].stateless = stateless;
    }
    return entrants;
  }

  explicit PaperHost(const std::vector<std::string>& urls, bool stateless = false)
      : league({}, bots_at(urls, stateless)),
        dispatcher(*league, [](const Entrant& entrant) { return entrant.url; }) {}

  bool is_dead(int entrant) const { return dead.contains(league->entrants()[entrant].url); }

  void carry_out(const Job& job) {
    if (job.kind == Job::Kind::probe) return dispatcher.probed(job, is_dead(job.entrant) ? "refused" : "");
    if (job.kind == Job::Kind::drop) {
      league.append(retirement_line(*league, job.entrant, ""));
      return dispatcher.finished(job);
    }
    Result result = job.match;
    const auto failed = std::find_if(result.seats.begin(), result.seats.end(), [&](const Seat& seat) {
      return !seat.forfeit && is_dead(seat.entrant);
    });
    if (failed == result.seats.end()) {
      place_by_score(result.seats);
      league.append(result_line(result, 0, nullptr));
    } else {
      dispatcher.went_down(failed->entrant, "refused");
    }
    dispatcher.finished(job);
  }

  void run(int most_matches = INT32_MAX) {
    while (league->draw().played_count() < most_matches) {
      const std::optional<Job> job = dispatcher.next();
      if (!job) return;
      carry_out(*job);
    }
  }

  PaperLeague league;
  Dispatcher dispatcher;
  std::set<std::string> dead;
};

TEST_CASE("a URL is in one job at a time unless it is stateless, however jobs overlap") {
  for (const bool stateless : {false, true}) {
    PaperHost host({"a", "a", "b", "c", "d", "", ""}, stateless);
    Random random(4);
    std::vector<Job> running;
    bool shared = false;
    std::size_t most_at_once = 0;
    while (!host.dispatcher.done()) {
      while (const std::optional<Job> job = host.dispatcher.next()) running.push_back(*job);
      std::set<std::string> in_use;
      for (const Job& job : running) {
        for (const std::string& url : std::set(job.servers.begin(), job.servers.end())) {
          shared |= !in_use.insert(url).second;
        }
      }
      most_at_once = std::max(most_at_once, running.size());
      REQUIRE(!running.empty());
      random.shuffle(running);
      host.carry_out(running.back());
      running.pop_back();
    }
    CHECK(shared == stateless);
    CHECK(most_at_once >= 3);
    CHECK(host.league->draw().played_count() == 21);
  }
}

TEST_CASE("a bot that is down is known before any match") {
  PaperHost host({"a", "b", "c", "d"});
  host.dead = {"c"};
  while (const std::optional<Job> chore = host.dispatcher.next_chore()) host.carry_out(*chore);
  CHECK(host.dispatcher.down() == std::vector{2});
  CHECK(host.dispatcher.problem(2) == "refused");
  CHECK(host.league->draw().played_count() == 0);
}

TEST_CASE("when a bot goes down midway") {
  PaperHost host({"a", "b", "c", "d"});
  host.run(2);
  host.dead = {"c"};
  host.run();
  REQUIRE(host.league->draw().played_count() == 4);
  REQUIRE(!host.dispatcher.done());

  SUBCASE("its matches wait until it is back") {
    host.dead.clear();
    host.dispatcher.retry();
    host.run();
    CHECK(host.league->draw().played_count() == 6);
  }
  SUBCASE("it can be given a new URL") {
    host.league.append(url_line(*host.league, 2, "elsewhere"));
    host.run();
    CHECK(host.league->draw().played_count() == 6);
    CHECK(host.dispatcher.down().empty());
  }
  SUBCASE("it can forfeit") {
    host.dispatcher.set_policy(2, OnDown::forfeit);
    host.run();
    CHECK(standings(*host.league).back().tally.lost == 2);
  }
  SUBCASE("it can be dropped") {
    host.dispatcher.set_policy(OnDown::drop);
    host.run();
    CHECK(host.league->draw().is_withdrawn(2));
    CHECK(host.league->draw().played_count() == 4);
  }
  CHECK(host.dispatcher.done());
}

TEST_CASE("when every bot goes down nothing is recorded, whatever the policy, and play resumes after") {
  for (const OnDown policy : {OnDown::wait, OnDown::drop, OnDown::forfeit}) {
    PaperHost host({"a", "b", "c", "d"});
    host.dispatcher.set_policy(policy);
    host.run(2);
    const std::string before = host.league.text;
    host.dead = {"a", "b", "c", "d"};
    host.run();
    CHECK(host.dispatcher.cut_off());
    CHECK(host.league.text == before);

    // The network comes back between one probe and the next.
    host.dispatcher.retry();
    host.carry_out(host.dispatcher.next().value());
    host.dead.clear();
    host.run();
    CHECK(host.league->draw().played_count() == 6);
    CHECK(!testing::contains(host.league.text, "forfeits"));
  }
}

TEST_CASE("one dead server among built-ins is not a dead network") {
  PaperHost host({"a", "", ""});
  host.dead = {"a"};
  host.dispatcher.set_policy(OnDown::forfeit);
  host.run();
  CHECK(host.league->finished());
}

TEST_CASE("a shard plays its own matches and no others") {
  PaperHost host({"", "", "", ""});
  host.dispatcher.restrict_to({2, 5});
  host.run();
  CHECK(host.dispatcher.done());
  CHECK(host.league->draw().open() == std::set{1, 3, 4, 6});
}

}  // namespace
}  // namespace palestra::league
