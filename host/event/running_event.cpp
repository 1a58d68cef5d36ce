#include "host/event/running_event.hpp"

#include "host/event/report.hpp"
#include "host/files.hpp"

namespace palestra::host {

RunningEvent::RunningEvent(EventStore& event_store, std::chrono::milliseconds rest, int jobs,
                           std::function<void(std::exception_ptr)> on_failure)
    : store(event_store),
      practice(event_store, rest, jobs, on_failure),
      jobs_(jobs),
      on_failure_(std::move(on_failure)) {
  if (store.read()->final_plan()) open_final();
}

void RunningEvent::open_final() {
  const auto write_report = [this](const Final& final) {
    write_file(store.path_of("report.html"), event_report(store, final),
               {"an event's report", event_report_mark});
  };
  final_ = std::make_unique<Final>(store, jobs_, write_report, on_failure_);
  final_seen_ = final_.get();
}

RunningEvent::FinalStart RunningEvent::start_final(league::Settings schedule, bool show) {
  const std::lock_guard lock(starting_);
  if (final() != nullptr) throw InputError(Message("event.final-begun"));
  const event::Settings& settings = store.settings();
  schedule.title = settings.title;
  schedule.seed = derive_seed(settings.seed, 0);
  schedule.game = settings.game;
  schedule.rules = settings.rules;

  practice.hold();
  std::map<int, Practice::BotStatus> statuses = practice.statuses();
  FinalStart start;
  try {
    store.change([&](const event::Event& event) {
      event::FinalPlan plan{schedule, {}, show};
      std::vector<league::Entrant> entrants;
      for (const event::Team* team : event.ranking()) {
        const bool up = statuses[team->id].up;
        if (!team->can_play() || (!up && team->played == 0)) {
          start.left_out.push_back(team->id);
          continue;
        }
        if (!up) start.down.push_back(team->id);
        plan.teams.push_back(team->id);
        entrants.push_back({.name = team->name});
      }
      if (plan.teams.size() < 2) throw InputError(Message("event.too-few"));
      // The plan is stored only if a league can be made of it.
      league::founding_lines(schedule, entrants);
      return event::final_line(plan);
    });
  } catch (const InputError&) {
    practice.release();
    throw;
  }
  try {
    open_final();
  } catch (const InputError& error) {
    throw std::runtime_error(error.what());
  }
  return start;
}

std::int64_t RunningEvent::revision() const {
  return store.read()->revision() + practice.revision() + (final() != nullptr ? 1 + final()->revision() : 0);
}

}  // namespace palestra::host
