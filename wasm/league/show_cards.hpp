#pragma once

#include <string_view>
#include <vector>

#include "wasm/league/league_view.hpp"

// What a show puts on the projector between matches, in type large enough for the back of a room.
namespace palestra::page {

void draw_next_card(const LeagueRunner& runner, const league::Match& match, std::string_view stage,
                    ui::Rect area);
void draw_result_card(const LeagueRunner& runner, const league::Match& match, std::string_view stage,
                      ui::Rect area);
/// The top of the table, and the entrants of `match` wherever they stand.
void draw_table_card(const LeagueRunner& runner, const std::vector<league::Row>& rows, std::string_view title,
                     const league::Match* match, ui::Rect area);
void draw_podium_card(const LeagueView& view, ui::Rect area);

}  // namespace palestra::page
