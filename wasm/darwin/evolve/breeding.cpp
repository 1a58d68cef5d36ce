#include "wasm/darwin/evolve/breeding.hpp"

#include "core/common/text.hpp"
#include "core/games/darwin.hpp"
#include "wasm/ui/notices.hpp"
#include "wasm/ui/strings.hpp"

namespace palestra::page::darwin_page {
namespace {

constexpr std::string_view page_breeding_format = "palestra-page-breeding";
constexpr int page_breeding_version = 1;

}  // namespace

Breeding::Breeding(games::BreedingPlan plan) : breeder_(std::move(plan)) {
  start_heat();
}

std::unique_ptr<Breeding> Breeding::from_json(JsonView stored) {
  check_format(stored, page_breeding_format, page_breeding_version);
  games::BreedingPlan plan{league::read_entrant(stored["parent"]),
                           {},
                           Json(stored["rules"]),
                           static_cast<Seed>(stored["seed"].integer64(0, max_seed)),
                           stored["matches"].integer(games::min_breeding_matches, max_page_breeding_matches)};
  for (const JsonView rival : stored["rivals"].items()) plan.rivals.push_back(league::read_entrant(rival));
  auto breeding = std::make_unique<Breeding>(std::move(plan));
  for (const JsonView heat : stored["results"].items()) {
    for (std::string_view lines = heat.text(); !lines.empty() && !breeding->breeder_.over();)
      breeding->take(std::string(take_line(lines)) + "\n");
  }
  return breeding;
}

Json Breeding::to_json() const {
  const games::BreedingPlan& plan = breeder_.plan();
  Json rivals = Json::array();
  for (const games::Entrant& rival : plan.rivals) rivals.push(league::to_json(rival));
  return Json::object({{"format", page_breeding_format},
                       {"version", page_breeding_version},
                       {"parent", league::to_json(plan.parent)},
                       {"rivals", std::move(rivals)},
                       {"rules", plan.rules},
                       {"seed", plan.seed},
                       {"matches", plan.matches},
                       {"results", Json::array_of(results_)}});
}

void Breeding::start_heat() {
  const games::Heat heat = breeder_.heat();
  dispatcher_.reset();
  journal_ = std::make_unique<league::Journal>(heat.settings.title,
                                               league::founding_lines(heat.settings, heat.entrants));
  results_.emplace_back();
}

bool Breeding::take(const std::string& line) {
  journal_->feed(line);
  results_.back() += line;
  records_[league::read_result(line).number] = league::read_record(line);
  if (!journal_->league().finished()) return false;
  breeder_.take(journal_->league(), [this](const league::Match& match) { return records_.at(match.number); });
  records_.clear();
  if (!breeder_.over()) start_heat();
  return true;
}

void Breeding::set_running(bool wanted) {
  stopping_ = {};
  failed_ = false;
  dispatcher_.reset();
  if (std::exchange(pool_, nullptr) != nullptr) on_progress();
  if (!wanted || breeder_.over()) return;
  // A pool cannot be destroyed from within its own handlers.
  const auto stop_soon = [this] { stopping_ = browser::after(0, [this] { set_running(false); }); };
  pool_ = std::make_unique<WorkerPool>(
      games::darwin_game(),
      [this, stop_soon](const games::Job& job, const games::Outcome& outcome) {
        if (failed_) return;
        const std::string line = games::lines_for(journal_->league(), *dispatcher_, job, outcome);
        games::report(*dispatcher_, job, outcome);
        if (!line.empty() && take(line)) on_progress();
        breeder_.over() ? stop_soon() : hand_out();
      },
      [this, stop_soon](const Message& why) {
        ui::notify(ui::Tone::error, ui::tr("darwin.failed", {{"why", why}}));
        failed_ = true;
        stop_soon();
      });
  hand_out();
}

void Breeding::hand_out() {
  if (!dispatcher_)
    dispatcher_ = std::make_unique<league::Dispatcher>(games::make_dispatcher(journal_->league()));
  while (pool_->has_room()) {
    const std::optional<games::Job> job = dispatcher_->next();
    if (!job) return;
    pool_->start(*job, games::ticket_for(journal_->league(), *job));
  }
}

}  // namespace palestra::page::darwin_page
