#include "host/event/final.hpp"

#include <algorithm>
#include <filesystem>

#include "core/common/text.hpp"
#include "core/games/entrants.hpp"
#include "core/games/jobs.hpp"
#include "host/process.hpp"

namespace palestra::host {
namespace {

using namespace std::chrono_literals;

/// The room waits this long for a bot to come back, and then the bot forfeits until it does.
constexpr auto wait_for_a_bot = 15s;
/// One result is on screen, and the next is ready. More would be wasted if the host voided a match.
constexpr int results_ahead = 2;

bool is_result(std::string_view line) {
  return line.starts_with(R"({"type":"match")");
}

bool gives_a_name(std::string_view line) {
  return line.starts_with(R"({"type":"enter")") || line.starts_with(R"({"type":"rename")");
}

}  // namespace

Final::Final(EventStore& store, int jobs, std::function<void(const Final&)> on_finish,
             std::function<void(std::exception_ptr)> on_failure)
    : store_(store), on_finish_(std::move(on_finish)), known_(store.path_of("final.jsonl")) {
  std::vector<games::Entrant> entrants;
  {
    const EventStore::Reading event = store.read();
    plan_ = event->final_plan().value_or(event::FinalPlan());
    first_number_ = static_cast<int>(event->matches().size());
    for (const int team : plan_.teams) entrants.push_back(event->teams()[team - 1].entrant());
  }
  const std::string path = store.path_of("final.jsonl");
  std::error_code absent;
  if (!std::filesystem::exists(path, absent))
    LineFile::create(path, league::founding_lines(plan_.settings, entrants));
  journal_ = std::make_unique<JournalFile>(path, LineFile::Access::write);
  read_new_lines();
  reveal();
  if (known_.league().finished() && std::filesystem::exists(store.path_of("report.html"), absent))
    finished_at_ = revealed_;
  // A show takes its matches in order.
  runner_ = std::make_unique<MatchRunner>(*journal_, RunPlan{.jobs = plan_.show ? 1 : jobs}, no_programs_);
  thread_ = std::thread([this, on_failure = std::move(on_failure)] {
    leave_signals_to_the_main_thread();
    try {
      run();
    } catch (...) {
      on_failure(std::current_exception());
    }
  });
}

Final::~Final() {
  stopping_ = true;
  thread_.join();
}

void Final::run() {
  for (int limit = -1; !stopping_;) {
    const MatchRunner::News news = runner_->wait(100ms);
    follow_outages(news);
    read_new_lines();
    const int waiting = reveal();
    const bool paused = store_.read()->paused();
    const int wanted = paused                        ? 0
                       : waiting == 0 && !plan_.show ? INT32_MAX
                                                     : news.played + std::max(0, results_ahead - waiting);
    if (wanted != limit) runner_->limit_matches(wanted);
    if (std::exchange(limit, wanted) < 0) runner_->start();

    std::unique_lock lock(mutex_);
    const std::size_t lines = revealed_;
    if (lines < lines_.size() || !known_.league().finished() || finished_at_ == lines) continue;
    lock.unlock();
    on_finish_(*this);
    lock.lock();
    finished_at_ = lines;
    ++revision_;
  }
}

void Final::follow_outages(const MatchRunner::News& news) {
  const auto now = std::chrono::steady_clock::now();
  std::map<int, std::string> down;
  for (const MatchRunner::DownBot& bot : news.down) {
    down[bot.entrant] = bot.problem;
    auto& since = down_since_.emplace(bot.entrant, now).first->second;
    // While everybody is cut off, nobody's time runs.
    if (news.cut_off && since != since.max()) since = now;
    if (since == since.max() || now < since + wait_for_a_bot) continue;
    runner_->set_policy(bot.entrant, league::OnDown::forfeit);
    since = since.max();
  }
  std::erase_if(down_since_, [&](const auto& entry) {
    if (!down.contains(entry.first)) runner_->set_policy(entry.first, league::OnDown::wait);
    return !down.contains(entry.first);
  });
  const std::lock_guard lock(mutex_);
  if (down.size() != down_.size()) ++revision_;
  down_ = std::move(down);
}

void Final::read_new_lines() {
  std::string text = journal_->file().rest_from(bytes_read_);
  text.erase(text.rfind('\n') + 1);
  if (text.empty()) return;
  journal_->file().sync();
  bytes_read_ += std::ssize(text);
  const std::lock_guard lock(mutex_);
  for (std::string_view rest = text; !rest.empty();) {
    const std::string& line = lines_.emplace_back(std::string(take_line(rest)) + "\n");
    if (!gives_a_name(line)) continue;
    const Json naming = Json::parse(line, "final.jsonl");
    const auto entrant = static_cast<std::size_t>(naming.view()["entrant"].integer(1, league::max_entrants));
    names_.resize(std::max(names_.size(), entrant));
    names_[entrant - 1] = naming.view()["name"].text();
    ++revision_;
  }
}

int Final::reveal() {
  const auto shown = static_cast<std::size_t>(plan_.show ? store_.read()->lines_shown() : INT32_MAX);
  const std::lock_guard lock(mutex_);
  const std::size_t before = revealed_;
  while (revealed_ < lines_.size() && (revealed_ < shown || !is_result(lines_[revealed_])))
    known_.feed(lines_[revealed_++]);
  std::optional<int> next;
  if (revealed_ < lines_.size()) next = league::read_result(trim(lines_[revealed_])).number;
  if (revealed_ != before || next != on_screen_) ++revision_;
  on_screen_ = next;
  return static_cast<int>(
      std::count_if(lines_.begin() + static_cast<std::ptrdiff_t>(revealed_), lines_.end(), is_result));
}

void Final::inspect(const std::function<void(const Progress&)>& look) const {
  const std::lock_guard lock(mutex_);
  const league::League& league = known_.league();
  look({league, on_screen_ ? league.draw().find(*on_screen_) : nullptr, names_, down_,
        league.finished() && finished_at_ != 0});
}

int Final::team_of(int entrant) const {
  return entrant < std::ssize(plan_.teams) ? plan_.teams[entrant] : 0;
}

std::optional<int> Final::entrant_of(int team) const {
  const auto found = std::find(plan_.teams.begin(), plan_.teams.end(), team);
  return found == plan_.teams.end() ? std::nullopt
                                    : std::optional(static_cast<int>(found - plan_.teams.begin()));
}

std::optional<RecordedMatch> Final::recorded(int number, bool even_if_on_screen) const {
  const std::lock_guard lock(mutex_);
  const league::League& league = known_.league();
  const league::Match* const match = league.draw().find(number);
  if (match == nullptr || !(match->is_played() || (even_if_on_screen && on_screen_ == number)))
    return std::nullopt;
  const std::string_view line = trim(lines_[match->is_played() ? match->line - 1 : revealed_]);
  const std::vector<league::Seat> seats = league::read_result(line).seats;
  std::vector<games::Entrant> players = games::players_of(league, seats);
  if (players.size() < 2) return std::nullopt;
  auto player = players.begin();
  for (const league::Seat& seat : seats) {
    if (!seat.forfeit) player++->name = names_[seat.entrant];
  }
  return RecordedMatch{{league.settings().rules, players, league.match_seed(number)},
                       league::read_record(line)};
}

bool Final::mark_shown(int number) {
  std::unique_lock lock(mutex_);
  if (on_screen_ != number) return false;
  const auto line = static_cast<int>(revealed_) + 1;
  lock.unlock();
  store_.change([line](const event::Event& event) {
    return event.lines_shown() >= line ? "" : event::act_line("shown", Json::object({{"line", line}}));
  });
  reveal();
  return true;
}

void Final::end_show() {
  store_.change([](const event::Event& /*event*/) {
    return event::act_line("shown", Json::object({{"line", INT32_MAX}}));
  });
  reveal();
}

void Final::act(const std::function<std::string(const league::League&)>& lines_of) {
  runner_->feed(lines_of);
}

}  // namespace palestra::host
