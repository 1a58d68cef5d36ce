#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/darwin/evolution/estimate.hpp"
#include "core/darwin/evolution/simulation.hpp"

// Runs of one scenario, for other programs and for people. The words are English.
namespace palestra::darwin {

/// What is kept of a run once its world has gone.
struct RunRecord {
  Seed seed = 0;
  std::int64_t bot_cycles = 0;
  std::uint64_t hash = 0;
  /// By line.
  std::vector<std::string> names;
  /// The last is of the end of the run.
  std::vector<Sample> samples;
  std::vector<Event> events;
};
RunRecord record_of(const Simulation& simulation);

/// Over runs of one length. A mean is taken over the runs in which the line was alive.
Estimate estimate_across(std::span<const RunRecord> runs, std::size_t sample, std::size_t line,
                         Measure measure);

/// {"cycles", "replicates":[...], "species":[...], "series":[...]}, with means and their 95% intervals.
Json replicates_json(std::span<const RunRecord> runs);

constexpr std::string_view series_header =
    "cycle,species,alive,energy,body,dna_length,generation,mutations,seed\r\n";
/// A CSV row for each species as it is now, forks too.
std::string series_rows(const Simulation& simulation);
/// The header, and a row for each line in each sample that is kept.
std::string series_csv(const RunRecord& run);

std::string describe_event(const Event& event, std::string_view name);

/// Every such page has this near its start.
constexpr std::string_view evolution_report_mark = R"(content="palestra darwin run")";
/// One page with no scripts and no links: charts with bands, the outcome of each run, and their events.
std::string evolution_report(std::string_view title, std::span<const RunRecord> runs);

}  // namespace palestra::darwin
