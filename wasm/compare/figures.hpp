#pragma once

#include <string>

#include "core/league/measurement.hpp"
#include "wasm/ui/theme.hpp"

namespace palestra::page {

/// "v2 is stronger than v1."
std::string finding_in_words(const league::League& league, const league::Measurement& measurement);
/// The lead in Elo, and the games against each rival, in the flow of a pane.
void draw_figures(const league::League& league, const league::Measurement& measurement,
                  ui::Color ink = ui::color::text);

}  // namespace palestra::page
