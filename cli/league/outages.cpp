#include "cli/league/outages.hpp"

#include <algorithm>
#include <array>
#include <cstdio>

#include <fmt/core.h>
#include <unistd.h>

#include "cli/league/output.hpp"
#include "core/common/error.hpp"
#include "core/common/text.hpp"
#include "core/fixtures/entries.hpp"

namespace palestra::cli {

Outages::Outages(JournalFile& journal, league::Dispatcher& dispatcher, const RunPlan& plan)
    : journal_(journal),
      dispatcher_(dispatcher),
      plan_(plan),
      can_ask_(!plan.on_down && plan.part == nullptr && isatty(STDIN_FILENO) != 0 &&
               isatty(STDERR_FILENO) != 0) {}

Outages::Verdict Outages::review(std::unique_lock<std::mutex>& lock, Progress& progress, Moment moment) {
  const std::vector<int> down = dispatcher_.down();
  const bool cut_off = dispatcher_.cut_off();
  tell_news(down, cut_off, progress);
  if (down.empty() || plan_.on_down) return Verdict::go_on;

  if (can_ask_) {
    // While others play, their results would scroll the question away.
    if (cut_off || !moment.stuck) return Verdict::go_on;
    bool asked = false;
    for (const int entrant : down) {
      if (!can_ask_ || !asked_.insert(entrant).second) continue;
      progress.clear();
      ask_about(entrant, lock);
      asked = true;
    }
    return asked ? Verdict::changed : Verdict::go_on;
  }
  // Dropping a bot before the first result changes the draw, so the host must have the choice first.
  const bool before_play = journal_.league().draw().played_count() == 0 && plan_.part == nullptr;
  if (!moment.stuck || (moment.surveying && !before_play && !cut_off)) return Verdict::go_on;
  progress.clear();
  print_choices();
  return Verdict::stop;
}

void Outages::tell_news(const std::vector<int>& down, bool cut_off, Progress& progress) {
  const league::League& league = journal_.league();
  std::string news;
  for (const int entrant : std::set(told_)) {
    if (std::count(down.begin(), down.end(), entrant) > 0) continue;
    told_.erase(entrant);
    asked_.erase(entrant);
    if (!league.draw().is_withdrawn(entrant))
      news += fmt::format("{} is back.\n", league.entrants()[entrant].name);
  }
  for (const int entrant : down) {
    if (!told_.insert(entrant).second) continue;
    const league::Entrant& bot = league.entrants()[entrant];
    news += fmt::format("{} is down at {}: {}\n", bot.name, bot.url, dispatcher_.problem(entrant));
  }
  if (cut_off && !told_cut_off_) {
    news +=
        "Every bot is unreachable, so the fault is likely this machine's network. The league is paused, and "
        "records nothing until one answers.\n";
  }
  told_cut_off_ = cut_off;
  if (news.empty()) return;
  progress.clear();
  fmt::print(stderr, "{}", news);
}

void Outages::ask_about(int entrant, std::unique_lock<std::mutex>& lock) {
  const std::string name = journal_.league().entrants()[entrant].name;
  while (true) {
    fmt::print(stderr, "{}: wait, drop, forfeit, or a new URL? [wait] ", name);
    std::array<char, 4096> typed{};
    lock.unlock();
    can_ask_ = std::fgets(typed.data(), typed.size(), stdin) != nullptr;
    lock.lock();
    const std::string answer = lower_case(trim(typed.data()));
    for (std::size_t choice = 0; choice < league::on_down_names.size(); ++choice) {
      if (!league::on_down_names[choice].starts_with(answer)) continue;
      return dispatcher_.set_policy(entrant, static_cast<league::OnDown>(choice));
    }
    std::string line;
    try {
      line = fixtures::new_url_line(journal_.league(), entrant, trim(typed.data()));
    } catch (const InputError& error) {
      fmt::print(stderr, "{}\n", error.what());
      continue;
    }
    journal_.append(line);
    journal_.file().sync();
    told_.erase(entrant);
    asked_.erase(entrant);
    return;
  }
}

void Outages::print_choices() const {
  const std::string& run = plan_.resume_command;
  const std::string file = shell_word(journal_.file().path());
  fmt::print(stderr, "Stopped with matches waiting. Start the bots and run this again, or choose:\n");
  fmt::print(stderr, "  {} --on-down wait\n  {} --on-down forfeit\n", run, run);
  if (plan_.part == nullptr) fmt::print(stderr, "  {} --on-down drop\n", run);
  fmt::print(stderr, "  palestra league url {0} NAME URL\n  palestra league retire {0} NAME\n", file);
}

}  // namespace palestra::cli
