#include "wasm/league/league_runner.hpp"

#include <algorithm>
#include <utility>

#include "core/common/text.hpp"
#include "wasm/browser/page.hpp"
#include "wasm/league/wording.hpp"
#include "wasm/ui/notices.hpp"
#include "wasm/ui/strings.hpp"
#include "wasm/ui/text.hpp"

namespace palestra::page {
namespace {

constexpr double retry_interval_ms = 2000;
constexpr double announcement_interval_ms = 3000;
constexpr std::size_t latest_results_kept = 8;

}  // namespace

LeagueRunner::LeagueRunner(std::unique_ptr<StoredLeague> stored)
    : stored_(std::move(stored)),
      dispatcher_(games::make_dispatcher(league())),
      pool_(
          stored_->game().game(),
          [this](const games::Job& job, const games::Outcome& outcome) { take_outcome(job, outcome); },
          [this](const Message& why) {
            pause();
            ui::notify(ui::Tone::error, ui::tr("league.worker-failed", {{"why", why}}));
          }),
      begun_(league().draw().played_count() > 0) {
  stored_->on_change = [this] { follow_league(); };
  std::vector<const league::Match*> played = league().draw().played();
  const auto kept =
      played.begin() + static_cast<std::ptrdiff_t>(std::min(played.size(), latest_results_kept));
  std::partial_sort(played.begin(), kept, played.end(),
                    [](const auto* a, const auto* b) { return a->line > b->line; });
  for (auto match = played.begin(); match != kept; ++match) latest_.push_back((*match)->number);
  const auto record_of = [this](const league::Match& match) { return stored_->record_of(match); };
  if (const std::optional<int> engine = games::other_engine(league(), record_of)) {
    ui::notify(
        ui::Tone::warning,
        ui::tr("league.other-engine", {{"then", *engine}, {"now", stored_->game().game().about().engine}}));
  }
  follow_league();
}

LeagueRunner::~LeagueRunner() {
  browser::keep_awake("league", false);
}

void LeagueRunner::play() {
  if (running_ || read_only() || league().finished()) return;
  // What is played fast is not waiting to be shown.
  if (!on_result) set_shown_line_of(stored_->id(), std::nullopt);
  running_ = true;
  started_ms_ = browser::now_ms();
  results_since_start_ = 0;
  browser::keep_awake("league", true);
  keep_trying();
}

void LeagueRunner::pause() {
  running_ = false;
  retry_ = {};
  browser::keep_awake("league", false);
}

void LeagueRunner::keep_trying() {
  dispatcher_.retry();
  dispatch();
  retry_ = browser::after(retry_interval_ms, [this] { keep_trying(); });
}

void LeagueRunner::dispatch() {
  follow_outages();
  if (!running_) return;
  std::vector<games::Job> jobs = std::exchange(deferred_, {});
  for (auto waiting = jobs.begin(); waiting != jobs.end() || pool_.has_room();) {
    std::optional<games::Job> job;
    if (waiting != jobs.end()) {
      job = std::move(*waiting++);
    } else {
      job = awaits_host() || (may_start_match && !may_start_match()) ? dispatcher_.next_chore()
                                                                     : dispatcher_.next();
      if (!job) break;
      matches_out_ += job->kind == games::Job::Kind::play ? 1 : 0;
      begun_ |= matches_out_ > 0;
    }
    const games::Ticket ticket = games::ticket_for(league(), *job);
    if (WorkerPool::must_wait(ticket)) {
      deferred_.push_back(std::move(*job));
    } else {
      pool_.start(std::move(*job), ticket);
    }
  }
}

void LeagueRunner::take_outcome(const games::Job& job, const games::Outcome& outcome) {
  const bool is_match = job.kind == games::Job::Kind::play;
  const auto counts = std::make_shared<bool>(false);
  const auto lines = [this, job = job, outcome = outcome, counts] {
    std::string text = lines_for(league(), dispatcher_, job, outcome);
    *counts = !text.empty();
    return text;
  };
  const auto done = [this, job = job, outcome = outcome, counts, is_match] {
    games::report(dispatcher_, job, outcome);
    matches_out_ -= is_match ? 1 : 0;
    if (is_match && *counts && !read_only()) note_result(*league().draw().find(job.match.number));
  };
  if (job.kind == games::Job::Kind::drop || !outcome.line.empty()) {
    stored_->change({lines, done, is_match});
  } else {
    done();
  }
  dispatch();
}

void LeagueRunner::note_result(const league::Match& match) {
  ++results_since_start_;
  last_result_ms_ = browser::now_ms();
  std::erase(latest_, match.number);
  latest_.push_front(match.number);
  if (latest_.size() > latest_results_kept) latest_.pop_back();
  if (on_result) return on_result(match);
  if (last_result_ms_ < last_announced_ms_ + announcement_interval_ms) return;
  last_announced_ms_ = last_result_ms_;
  browser::announce(match_in_words(league(), match));
}

void LeagueRunner::follow_league() {
  relayed_.set(stored_->game().game(), league().entrants());
  if (looks_.all().size() != league().entrants().size()) looks_ = Looks(league().entrants());
  const bool failed = stored_->storage() == StoredLeague::Storage::failed;
  if (failed && !storage_failed_) {
    pause();
    browser::announce(ui::tr("league.not-saved", {{"why", stored_->storage_error()}}));
  }
  storage_failed_ = failed;
  if (league().finished() && running_ && !on_result) {
    browser::announce(ending_in_words(league()));
  }
  if (league().finished() || read_only()) {
    pause();
    pool_.stop();
  }
  dispatch();
}

void LeagueRunner::follow_outages() {
  const std::vector<int> down = dispatcher_.down();
  for (const int entrant : down) {
    if (std::count(down_.begin(), down_.end(), entrant) > 0) continue;
    browser::announce(ui::tr("league.is-down", {{"name", looks_[entrant].name}}));
  }
  down_ = down;
  const bool cut_off = dispatcher_.cut_off();
  if (cut_off && !cut_off_) browser::announce(ui::tr("league.cut-off"));
  cut_off_ = cut_off;
}

bool LeagueRunner::awaits_host() const {
  return !begun_ &&
         std::any_of(down_.begin(), down_.end(), [this](int entrant) { return !chosen_.contains(entrant); });
}

BotState LeagueRunner::trouble_of(int entrant) const {
  return BotState::from_text(dispatcher_.problem(entrant));
}

std::optional<league::OnDown> LeagueRunner::choice_for(int entrant) const {
  return chosen_.contains(entrant) ? std::optional(dispatcher_.policy(entrant)) : std::nullopt;
}

void LeagueRunner::choose(int entrant, league::OnDown choice) {
  chosen_.insert(entrant);
  dispatcher_.set_policy(entrant, choice);
  dispatch();
}

void LeagueRunner::act(std::function<std::string(const league::League&)> lines) {
  stored_->change({[this, lines = std::move(lines)] { return lines(league()); }});
}

std::optional<double> LeagueRunner::seconds_left() const {
  if (!running_ || results_since_start_ == 0) return std::nullopt;
  const int left = league().expected_matches() - league().draw().played_count();
  return (last_result_ms_ - started_ms_) / 1000 / results_since_start_ * left;
}

}  // namespace palestra::page
