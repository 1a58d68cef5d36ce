#pragma once

#include "wasm/league/contest.hpp"

// Each offers a file to save, made by the code that makes the CLI's.
namespace palestra::page {

void export_journal(const Contest& contest);
void export_standings(const Contest& contest);
void export_matches(const Contest& contest);
void export_report(const Contest& contest);

}  // namespace palestra::page
