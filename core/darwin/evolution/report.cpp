#include "core/darwin/evolution/report.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "core/common/formats.hpp"

namespace palestra::darwin {
namespace {

std::string series_row(int cycle, std::string_view name, const Census& census, Seed seed) {
  std::string row = fmt::format("{},{},{}", cycle, csv_cell(name), static_cast<int>(census[Measure::alive]));
  for (std::size_t i = 1; i < measure_names.size(); ++i)
    row += census.knows(static_cast<Measure>(i)) ? fmt::format(",{:.2f}", census.values[i]) : ",";
  return row + fmt::format(",{}\r\n", seed);
}

Json estimates_json(std::span<const RunRecord> runs, std::size_t sample, std::size_t line) {
  Json object = Json::object();
  for (std::size_t i = 0; i < measure_names.size(); ++i) {
    const Estimate estimate = estimate_across(runs, sample, line, static_cast<Measure>(i));
    // No measure can be negative.
    const std::array interval{std::max(0.0, estimate.mean - estimate.margin),
                              estimate.mean + estimate.margin};
    object.set(measure_names[i],
               estimate.count == 0
                   ? Json()
                   : Json::object({{"mean", estimate.mean}, {"interval", Json::array_of(interval)}}));
  }
  return object;
}

Json run_json(const RunRecord& run) {
  Json alive = Json::array();
  for (const Census& census : run.samples.back().lines) alive.push(static_cast<int>(census[Measure::alive]));
  return Json::object(
      {{"seed", run.seed}, {"bot_cycles", run.bot_cycles}, {"hash", hash_text(run.hash)}, {"alive", alive}});
}

}  // namespace

RunRecord record_of(const Simulation& simulation) {
  const World& world = simulation.world();
  RunRecord run{simulation.scenario().seed,
                world.bot_cycles,
                world.hash(),
                simulation.line_names(),
                simulation.history().samples(),
                simulation.history().events()};
  if (!run.samples.empty() && run.samples.back().cycle == world.cycle) run.samples.pop_back();
  run.samples.push_back({world.cycle, census_by_line(world)});
  return run;
}

Estimate estimate_across(std::span<const RunRecord> runs, std::size_t sample, std::size_t line,
                         Measure measure) {
  std::vector<double> values;
  for (const RunRecord& run : runs) {
    const std::vector<Census>& lines = run.samples[sample].lines;
    if (line < lines.size() && lines[line].knows(measure)) values.push_back(lines[line][measure]);
  }
  return estimate_mean(values);
}

Json replicates_json(std::span<const RunRecord> runs) {
  const RunRecord& first = runs.front();
  const std::size_t last = first.samples.size() - 1;
  Json replicates = Json::array();
  for (const RunRecord& run : runs) replicates.push(run_json(run));
  Json species = Json::array();
  for (std::size_t line = 0; line < first.names.size(); ++line) {
    const auto survived = std::count_if(runs.begin(), runs.end(), [&](const RunRecord& run) {
      return run.samples.back().lines[line][Measure::alive] > 0;
    });
    species.push(Json::object({{"name", first.names[line]}, {"survived", survived}})
                     .set_all(estimates_json(runs, last, line)));
  }
  Json series = Json::array();
  for (std::size_t sample = 0; sample <= last; ++sample) {
    Json lines = Json::array();
    for (std::size_t line = 0; line < first.samples[sample].lines.size(); ++line)
      lines.push(estimates_json(runs, sample, line));
    series.push(Json::object({{"cycle", first.samples[sample].cycle}, {"species", std::move(lines)}}));
  }
  return Json::object({{"seed", first.seed},
                       {"cycles", first.samples[last].cycle},
                       {"replicates", std::move(replicates)},
                       {"species", std::move(species)},
                       {"series", std::move(series)}});
}

std::string series_rows(const Simulation& simulation) {
  const World& world = simulation.world();
  const Scenario& scenario = simulation.scenario();
  const std::vector<Census> censuses = census_by_species(world);
  std::string rows;
  for (std::size_t i = 0; i < censuses.size(); ++i)
    rows += series_row(world.cycle, scenario.name_of(world.species[i]), censuses[i], scenario.seed);
  return rows;
}

std::string series_csv(const RunRecord& run) {
  std::string csv(series_header);
  for (const Sample& sample : run.samples) {
    for (std::size_t line = 0; line < sample.lines.size(); ++line)
      csv += series_row(sample.cycle, run.names[line], sample.lines[line], run.seed);
  }
  return csv;
}

std::string describe_event(const Event& event, std::string_view name) {
  if (event.kind == Event::Kind::extinction) return fmt::format("{} died out.", name);
  if (event.kind == Event::Kind::fork) return fmt::format("Fork {} holds most of {}.", event.number, name);
  return fmt::format("All of {} descends from subspecies {}, which arose in cycle {}.", name, event.number,
                     event.since);
}

}  // namespace palestra::darwin
