#include "host/event/practice.hpp"

#include <algorithm>

#include "core/event/matchmaker.hpp"
#include "core/games/entrants.hpp"
#include "host/process.hpp"

namespace palestra::host {
namespace {

using namespace std::chrono_literals;

/// A laptop behind a firewall holds a probe for seconds, so probes have threads of their own.
constexpr int most_probes = 24;
constexpr auto probe_when_down = 1s;
constexpr auto probe_when_idle = 3s;
/// A bot that is cut off in this many matches in a row is crashing, not restarting. Its team needs to see
/// those.
constexpr int restarts_excused = 2;
constexpr int unreachable = 1;
static_assert(league::fault_names[unreachable] == "unreachable");

/// A task that is given up as soon as something holds.
class Until : public net::Task {
 public:
  Until(net::Task& task, const std::atomic<bool>& held) : task_(task), held_(held) {}

  net::Step step() override { return task_.step(); }
  void answer(std::span<const net::Reply> replies) override { task_.answer(replies); }
  bool over() const override { return task_.over() || held_; }

 private:
  net::Task& task_;
  const std::atomic<bool>& held_;
};

}  // namespace

Practice::Practice(EventStore& store, std::chrono::milliseconds rest, int jobs,
                   std::function<void(std::exception_ptr)> on_failure)
    : store_(store),
      rest_(rest),
      jobs_(jobs),
      on_failure_(std::move(on_failure)),
      // No seed comes again after a restart.
      matches_started_(static_cast<std::uint64_t>(store.read()->revision()) << 32) {
  const int workers = jobs + (store.game().about().protocol != nullptr ? most_probes : 0);
  for (int i = 0; i <= workers; ++i) {
    threads_.emplace_back([this, i] {
      leave_signals_to_the_main_thread();
      try {
        i == 0 ? schedule() : work();
      } catch (...) {
        on_failure_(std::current_exception());
      }
    });
  }
}

Practice::~Practice() {
  stop();
  for (std::thread& thread : threads_) thread.join();
}

void Practice::stop() {
  const std::lock_guard lock(mutex_);
  stopping_ = true;
  changed_.notify_all();
  work_waiting_.notify_all();
}

void Practice::wake() {
  const std::lock_guard lock(mutex_);
  follow_teams(*store_.read());
  changed_.notify_all();
}

std::map<int, Practice::BotStatus> Practice::statuses() const {
  const std::lock_guard lock(mutex_);
  std::map<int, BotStatus> all;
  for (const auto& [team, bot] : bots_) all[team] = bot.status;
  return all;
}

void Practice::set_status(Bot& bot, BotStatus status) {
  if (status.up != bot.status.up) ++revision_;
  bot.status = std::move(status);
  bot.probe_at = Clock::now() + (bot.status.up ? probe_when_idle : probe_when_down);
}

void Practice::schedule() {
  for (std::unique_lock lock(mutex_); !stopping_; changed_.wait_for(lock, 50ms)) {
    const EventStore::Reading event = store_.read();
    follow_teams(*event);
    // The final's own runner asks the bots from then on.
    if (event->final_plan()) continue;
    if (!held_ && !event->paused()) {
      start_challenges(*event);
      start_practice(*event);
    }
    start_probes(*event);
  }
}

void Practice::work() {
  TaskDriver driver(no_programs_, [this] { return stopping_.load(); });
  std::unique_lock lock(mutex_);
  while (true) {
    work_waiting_.wait(lock, [this] { return stopping_ || !queue_.empty(); });
    if (stopping_) return;
    const Work next = std::move(queue_.front());
    queue_.pop_front();
    lock.unlock();
    next(driver);
    lock.lock();
    changed_.notify_all();
  }
}

void Practice::follow_teams(const event::Event& event) {
  for (const event::Team& team : event.teams()) {
    Bot& bot = bots_[team.id];
    const std::size_t version = team.can_play() ? team.versions.size() : 0;
    if (bot.version == version) continue;
    bot.version = version;
    const std::optional<net::Url> url = games::url_of({.url = team.url});
    bot.server = url ? url->identity() : std::to_string(team.id);
    bot.probed = !url;
    set_status(bot, {.up = version != 0 && !url});
    bot.rested_at = bot.probe_at = Clock::now();
  }
}

void Practice::start_probes(const event::Event& event) {
  std::vector<std::pair<Clock::time_point, int>> due;
  for (const auto& [team, bot] : bots_) {
    if (bot.version != 0 && bot.server.starts_with("http") && bot.probe_at <= Clock::now())
      due.emplace_back(bot.probe_at, team);
  }
  std::sort(due.begin(), due.end());
  for (const auto& each : due) {
    Bot& bot = bots_[each.second];
    if (probes_running_ == most_probes || !is_free(bot) || (held_ && bot.probed)) continue;
    ++probes_running_;
    queue_.emplace_back([this, &bot, version = bot.version, hold = busy_servers_.insert(bot.server),
                         url = net::parse_url(event.teams()[each.second - 1].url)](TaskDriver& driver) {
      games::Probe probe(*store_.game().about().protocol, store_.settings().rules.view(), url);
      driver.run(probe);
      driver.hang_up();
      const std::lock_guard lock(mutex_);
      --probes_running_;
      busy_servers_.erase(hold);
      if (bot.version != version || !probe.over()) return;
      bot.probed = true;
      const bool up = probe.verdict().health != games::Health::down;
      if (up && !bot.status.up) bot.rested_at = std::min(bot.rested_at, Clock::now());
      set_status(bot, {up, probe.verdict().problem, probe.reply().never_connected});
    });
    work_waiting_.notify_one();
  }
}

void Practice::start_challenges(const event::Event& event) {
  for (auto& [team, bot] : bots_) {
    if (!bot.challenge || matches_running_ >= jobs_) continue;
    const Bot& rival = bot.challenge->rival == 0 ? bot : bots_.at(bot.challenge->rival);
    if (!bot.status.up || !rival.status.up) {
      if (bot.probed && rival.probed) bot.challenge.reset();
    } else if (is_free(bot) && is_free(rival) && (&rival == &bot || rival.rested_at <= Clock::now())) {
      // The rival has had its rest, so that challenges cannot overload its laptop.
      start_match(event, {team, bot.challenge->rival}, bot.challenge->house, false);
      bot.challenge.reset();
    }
  }
}

void Practice::start_practice(const event::Event& event) {
  std::set<int> awaited;
  for (const auto& [team, bot] : bots_) {
    if (bot.challenge) awaited.insert(team);
  }
  while (matches_running_ < jobs_) {
    std::vector<event::Candidate> candidates;
    for (const auto& [team, bot] : bots_) {
      if (!bot.status.up) continue;
      const double waited = std::chrono::duration<double>(Clock::now() - bot.rested_at).count();
      candidates.push_back({team, event.present_rating(event.teams()[team - 1]),
                            waited >= 0 && is_free(bot) && !awaited.contains(team), waited,
                            bot.recent_rivals});
    }
    const std::vector<int> teams = event::next_practice(candidates, store_.settings().seats);
    if (teams.empty()) return;
    for (const int team : teams) {
      std::vector<int>& met = bots_[team].recent_rivals;
      std::copy_if(teams.begin(), teams.end(), std::back_inserter(met),
                   [team](int other) { return other != team; });
      met.erase(met.begin(), met.end() - std::min<std::ptrdiff_t>(league::max_seats, std::ssize(met)));
    }
    start_match(event, teams, {}, true);
  }
}

void Practice::start_match(const event::Event& event, const std::vector<int>& teams,
                           const games::Entrant& house, bool rated) {
  const event::Settings& settings = store_.settings();
  games::Ticket ticket{settings.game,
                       games::Job::Kind::play,
                       {.number = 1},
                       {settings.rules, {}, derive_seed(settings.seed, ++matches_started_)}};
  std::vector<int> versions;
  std::vector<std::multiset<std::string>::iterator> holds;
  for (const int team : teams) {
    ticket.match.seats.push_back({team == 0 ? event::Event::house_entrant : team - 1});
    ticket.setup.players.push_back(team == 0 ? house : event.teams()[team - 1].entrant());
    versions.push_back(team == 0 ? 0 : static_cast<int>(bots_[team].version));
    if (team != 0) holds.push_back(busy_servers_.insert(bots_[team].server));
  }
  ++matches_running_;
  queue_.emplace_back([this, ticket, teams, versions, holds, rated](TaskDriver& driver) {
    play(driver, ticket, teams, versions, rated);
    const std::lock_guard lock(mutex_);
    --matches_running_;
    for (const auto& hold : holds) busy_servers_.erase(hold);
    for (const int team : teams) {
      if (team != 0) bots_[team].rested_at = Clock::now() + rest_;
    }
  });
  work_waiting_.notify_one();
}

void Practice::play(TaskDriver& driver, const games::Ticket& ticket, const std::vector<int>& teams,
                    const std::vector<int>& versions, bool rated) {
  games::JobTask task(ticket);
  Until until_held(task, held_);
  driver.run(until_held);
  driver.hang_up();
  if (!task.over()) return;
  const games::Outcome outcome = task.outcome();
  const std::vector<league::Seat> seats =
      outcome.line.empty() ? ticket.match.seats : league::read_result(outcome.line).seats;
  bool kept = outcome.down < 0;
  {
    const std::lock_guard lock(mutex_);
    for (int seat = 0; seat < std::ssize(teams); ++seat) {
      if (teams[seat] == 0 || static_cast<int>(bots_[teams[seat]].version) != versions[seat]) continue;
      Bot& bot = bots_[teams[seat]];
      if (seat == outcome.down) set_status(bot, {false, outcome.problem});
      if (outcome.down >= 0) continue;
      // A bot that was back before it could be probed has still restarted, and must lose nothing by it.
      const bool cut_off = seats[seat].faults[unreachable] > 0;
      bot.restarts = cut_off ? bot.restarts + 1 : 0;
      if (!cut_off) continue;
      kept = kept && (!rated || bot.restarts > restarts_excused);
    }
  }
  const bool sound = std::all_of(seats.begin(), seats.end(),
                                 [](const league::Seat& seat) { return seat.faults[unreachable] == 0; });
  if (!kept) return;
  store_.change([&](const event::Event& event) {
    const bool all_present = std::all_of(
        teams.begin(), teams.end(), [&](int team) { return team == 0 || event.find_team(team) != nullptr; });
    if (!all_present || event.paused() || event.final_plan()) return std::string();
    const std::string house = teams.back() == 0 ? ticket.setup.players.back().name : "";
    return event.match_line(outcome.line, versions, house, rated && sound, seconds_since_1970());
  });
}

void Practice::challenge(int team, int rival, const games::Entrant& house) {
  wake();
  const std::lock_guard lock(mutex_);
  bots_[team].challenge = Challenge{rival, house};
  changed_.notify_all();
}

std::optional<std::vector<games::Finding>> Practice::check(int team) {
  wake();
  std::unique_lock lock(mutex_);
  Bot& bot = bots_[team];
  if (std::exchange(bot.being_checked, true)) return std::nullopt;
  changed_.wait(lock, [&] { return stopping_ || !busy_servers_.contains(bot.server); });
  const event::Team checked = store_.read()->teams()[team - 1];
  const std::optional<net::Url> url = games::url_of(checked.entrant());
  const auto hold = busy_servers_.insert(bot.server);
  lock.unlock();

  std::vector<games::Finding> findings;
  std::exception_ptr failure;
  try {
    // The address may have changed while this waited.
    if (url && checked.can_play()) {
      const auto checkup = store_.game().about().protocol->start_checkup(store_.settings().rules.view(), *url,
                                                                         "http://localhost:9090");
      if (TaskDriver(no_programs_, [this] { return stopping_ || held_; }).run(*checkup))
        findings = checkup->findings();
    }
  } catch (...) {
    failure = std::current_exception();
  }
  lock.lock();
  busy_servers_.erase(hold);
  bot.being_checked = false;
  bot.probe_at = Clock::now();
  changed_.notify_all();
  if (failure) std::rethrow_exception(failure);
  return findings;
}

void Practice::hold() {
  held_ = true;
  wake();
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return stopping_ || matches_running_ == 0; });
  for (auto& [team, bot] : bots_) {
    bot.probed = !bot.server.starts_with("http");
    bot.probe_at = Clock::now();
  }
  changed_.notify_all();
  const auto is_known = [](const auto& entry) { return entry.second.probed || entry.second.version == 0; };
  changed_.wait(lock, [&] {
    return stopping_ || (probes_running_ == 0 && std::all_of(bots_.begin(), bots_.end(), is_known));
  });
}

void Practice::release() {
  held_ = false;
}

}  // namespace palestra::host
