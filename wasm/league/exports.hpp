#pragma once

#include "wasm/league/league_runner.hpp"

// Each offers a file to save, made by the code that makes the CLI's.
namespace palestra::page {

void export_journal(const LeagueRunner& runner);
void export_standings(const LeagueRunner& runner);
void export_matches(const LeagueRunner& runner);
void export_report(const LeagueRunner& runner);

}  // namespace palestra::page
