#include "cli/league/run.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <set>

#include <fmt/core.h>

#include "cli/league/output.hpp"
#include "cli/words.hpp"
#include "core/common/text.hpp"
#include "core/games/entrants.hpp"
#include "core/league/measurement.hpp"
#include "host/process.hpp"

namespace palestra::cli {
namespace {

using News = host::MatchRunner::News;
using Clock = std::chrono::steady_clock;
constexpr std::chrono::seconds time_to_come_back(7);
constexpr std::chrono::milliseconds show_interval(100);

/// 0 if it is not known.
std::int64_t matches_to_play(const league::League& league, const host::RunPlan& plan) {
  if (const auto& comparison = league.settings().comparison; comparison && comparison->sprt) return 0;
  const int left = plan.part != nullptr ? static_cast<int>(plan.only.size())
                                        : league.expected_matches() - league.draw().played_count();
  return plan.max_matches > 0 ? std::min(left, plan.max_matches) : left;
}

host::RunPlan plan_of(const RunOptions& options) {
  host::RunPlan plan = options.plan;
  plan.on_down = options.on_down.value_or(league::OnDown::wait);
  return plan;
}

class TerminalRun {
 public:
  TerminalRun(host::JournalFile& journal, const RunOptions& options, Programs& programs)
      : options_(options),
        programs_(programs),
        path_(journal.file().path()),
        is_first_run_(journal.league().draw().played_count() == 0 && options.plan.part == nullptr),
        can_ask_(!options.on_down && !options.stop_if_down && options.plan.part == nullptr &&
                 host::is_terminal(stdin) && host::is_terminal(stderr)),
        progress_("matches", matches_to_play(journal.league(), options.plan)),
        runner_(journal, plan_of(options), programs.settings) {}

  RunSummary run() {
    for (bool started = false; host::stop_signal() == 0;) {
      const News news = runner_.wait(show_interval);
      show(news);
      if (news.done) return {news.played};
      if (!started && !news.idle) continue;
      if (!options_.stop_if_down) tell_of_outages(news);
      if (!deal_with_outages(news, started)) {
        runner_.stop();
        return {show(runner_.wait(show_interval)).played, news.down};
      }
      if (!std::exchange(started, true)) runner_.start();
    }
    runner_.stop();
    const int played = show(runner_.wait(show_interval)).played;
    progress_.clear();
    const std::string& resume = options_.resume_command;
    fmt::print(stderr, "\nStopped.{}\n",
               resume.empty() ? "" : " Every finished match is saved. To resume: " + resume);
    return {played};
  }

 private:
  void say(const std::string& text) {
    if (text.empty()) return;
    progress_.clear();
    fmt::print(stderr, "{}", text);
  }

  News show(News news) {
    std::string results;
    // Nothing is printed from in here, where a slow terminal would hold up the matches.
    runner_.inspect([&](const league::League& league) {
      for (std::size_t i = 0; options_.print_results && i < news.results.size(); ++i) {
        results += match_line(league, news.results[i]);
      }
      const std::optional<league::ComparisonPlan>& plan = league.settings().comparison;
      if (!plan || plan->contenders > 2 || Clock::now() < next_measurement_) return;
      lead_ = fmt::format("{:+.0f} Elo", measure(league).elo());
      next_measurement_ = Clock::now() + std::chrono::seconds(1);
    });
    for (const std::string& each : news.notes) say(each + "\n");
    programs_.print_notes(progress_);
    if (!results.empty()) {
      progress_.clear();
      fmt::print("{}", results);
      std::fflush(stdout);
    }
    progress_.show(news.played, lead_);
    return news;
  }

  void tell_of_outages(const News& news) {
    std::string text;
    std::set<int> down;
    runner_.inspect([&](const league::League& league) {
      for (const auto& bot : news.down) down.insert(bot.entrant);
      for (const int entrant : told_) {
        if (down.contains(entrant)) continue;
        asked_.erase(entrant);
        if (!league.draw().is_withdrawn(entrant)) text += league.entrants()[entrant].name + " is back.\n";
      }
      for (const auto& bot : news.down) {
        const league::Entrant& entrant = league.entrants()[bot.entrant];
        if (!told_.contains(bot.entrant))
          text += fmt::format("{} is down at {}: {}\n", entrant.name, entrant.url, bot.problem);
      }
    });
    told_ = down;
    if (news.cut_off && !told_cut_off_) {
      text +=
          "Every bot is unreachable, so the fault is likely this machine's network. The league is paused, "
          "and "
          "records nothing until one answers.\n";
    }
    told_cut_off_ = news.cut_off;
    say(text);
  }

  /// Gives false if the run must stop.
  bool deal_with_outages(const News& news, bool started) {
    if (news.down.empty()) last_all_up_ = Clock::now();
    if (news.down.empty() || options_.on_down) return true;
    if (options_.stop_if_down) return started && Clock::now() < last_all_up_ + time_to_come_back;
    // While others play, their results would scroll the question away.
    if (!news.idle) return true;
    if (can_ask_) {
      for (const auto& bot : news.down) {
        if (can_ask_ && !news.cut_off && asked_.insert(bot.entrant).second) ask_about(bot.entrant);
      }
      return true;
    }
    // Dropping a bot before the first result changes the draw, so the host must have the choice first.
    if (!started && !is_first_run_ && !news.cut_off) return true;
    const std::string& run = options_.resume_command;
    say("Stopped with matches waiting. Start the bots and run this again, or choose:\n");
    say(fmt::format("  {0} --on-down wait\n  {0} --on-down forfeit\n", run));
    if (options_.plan.part == nullptr) say(fmt::format("  {} --on-down drop\n", run));
    say(fmt::format("  palestra league url {0} NAME URL\n  palestra league retire {0} NAME\n",
                    shell_path(path_)));
    return false;
  }

  void ask_about(int entrant) {
    std::string name;
    runner_.inspect([&](const league::League& league) { name = league.entrants()[entrant].name; });
    while (true) {
      say(name + ": wait, drop, forfeit, or a new URL? [wait] ");
      std::array<char, 4096> typed{};
      can_ask_ = std::fgets(typed.data(), typed.size(), stdin) != nullptr;
      const std::string answer = lower_case(trim(typed.data()));
      for (std::size_t choice = 0; choice < league::on_down_names.size(); ++choice) {
        if (!league::on_down_names[choice].starts_with(answer)) continue;
        return runner_.set_policy(entrant, static_cast<league::OnDown>(choice));
      }
      std::string line;
      try {
        runner_.inspect([&](const league::League& league) {
          line = games::new_url_line(league, entrant, trim(typed.data()));
        });
      } catch (const InputError& error) {
        say(fmt::format("{}\n", error.what()));
        continue;
      }
      runner_.feed([&](const league::League& /*league*/) { return line; });
      told_.erase(entrant);
      asked_.erase(entrant);
      return;
    }
  }

  const RunOptions& options_;
  Programs& programs_;
  std::string path_;
  bool is_first_run_;
  bool can_ask_;
  std::set<int> told_;
  std::set<int> asked_;
  bool told_cut_off_ = false;
  Clock::time_point last_all_up_;
  Clock::time_point next_measurement_;
  std::string lead_;
  Progress progress_;
  host::MatchRunner runner_;
};

}  // namespace

RunSummary run_league(host::JournalFile& journal, const RunOptions& options, Programs& programs) {
  host::catch_stop_signals();
  return TerminalRun(journal, options, programs).run();
}

}  // namespace palestra::cli
